# Frequent words that tell English from German, French, Spanish, Italian, Portuguese, Dutch, Czech,
# Polish and the Nordic languages. Words that both sides have are in neither list.
english: >-
  the of and to that it with this you are were be been has have had not they she he his her their
  we our your from at by or but for would could should will can what when where which who how there
  its them him my does did than then if all some about after before into out up is was in
other: >-
  der das und ist nicht ein eine einen ich sie mit von zu auf dem sich auch wir für wird sind im
  le les une est des du et je il elle nous vous pas que qui dans sur avec ce cette au sont
  el los las una es por para como pero está muy se su lo y del la de en un
  di che non gli della sono è em uma não os com ao
  het een niet ik zijn op voor je na že jsem byl nie się jest och att är på det og ikke er
