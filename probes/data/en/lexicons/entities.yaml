# Model-written names. A name of `names` or `substitutes` is replaced by one of the substitutes of
# its group. No substitute is another name for, or a part of, anything else in its group.
place:
- substitutes: [Portugal, Norway, Hungary, Peru, Kenya, Vietnam, Chile, Morocco, Belgium, Nepal]
  names: [Afghanistan, Albania, Algeria, America, Argentina, Armenia, Australia, Austria, Azerbaijan,
    Bangladesh, Belarus, Bolivia, Brazil, Britain, Bulgaria, Cambodia, Canada, China, Colombia,
    Croatia, Cuba, Denmark, Ecuador, Egypt, England, Estonia, Ethiopia, Finland, France, Germany,
    Ghana, Greece, Haiti, Iceland, India, Indonesia, Iran, Iraq, Ireland, Israel, Italy, Japan,
    Kazakhstan, Latvia, Lebanon, Libya, Lithuania, Madagascar, Malaysia, Mexico, Mongolia,
    New Zealand, Nicaragua, Nigeria, North Korea, Pakistan, Poland, Romania, Russia, Saudi Arabia,
    Scotland, Serbia, Singapore, Slovakia, Slovenia, Somalia, South Africa, South Korea, Spain,
    Sri Lanka, Sweden, Switzerland, Syria, Taiwan, Tanzania, Thailand, Tunisia, Turkey, Uganda,
    Ukraine, Uruguay, Venezuela, Wales, Yemen, Zimbabwe]
- substitutes: [United Kingdom, Czech Republic, Dominican Republic, United Arab Emirates]
  names: [United States, Netherlands, Philippines, Soviet Union]
  after: the
- substitutes: [Lisbon, Oslo, Dublin, Nairobi, Lima, Toronto, Osaka, Hamburg, Naples, Krakow]
  names: [Amsterdam, Ankara, Athens, Baghdad, Bangkok, Barcelona, Beijing, Berlin, Bologna, Boston,
    Brussels, Budapest, Buenos Aires, Cairo, Chicago, Copenhagen, Delhi, Dubai, Edinburgh, Geneva,
    Glasgow, Granada, Helsinki, Hong Kong, Houston, Istanbul, Jerusalem, Johannesburg, Kyoto, Leeds,
    London, Los Angeles, Lyon, Madrid, Manchester, Marseille, Melbourne, Milan, Montreal, Moscow,
    Mumbai, Munich, New Delhi, New York, Paris, Porto, Prague, Rome, San Francisco, Seattle, Seoul,
    Seville, Shanghai, Stockholm, Sydney, Tehran, Tokyo, Turin, Venice, Vienna, Warsaw, Wuhan, Zurich]
- substitutes: [Oregon, Ohio, Nevada, Vermont]
  names: [Alaska, Arizona, California, Colorado, Florida, Hawaii, Kansas, Louisiana, Michigan, Texas]
- substitutes: [Africa, Asia, South America]
  names: [Europe, North America, Antarctica]
nationality:
# Each substitute names a language, a person and a quality alike, so it fits every use.
- substitutes: [Hungarian, Norwegian, Bulgarian, Korean, Romanian, Estonian]
  names: [Afghan, American, Argentine, Australian, Austrian, Belgian, Brazilian, British, Canadian,
    Chinese, Cuban, Czech, Danish, Dutch, Egyptian, English, Finnish, French, German, Greek, Indian,
    Iranian, Iraqi, Irish, Israeli, Italian, Japanese, Kenyan, Mexican, Nigerian, Pakistani,
    Palestinian, Polish, Portuguese, Russian, Scottish, Spanish, Swedish, Swiss, Syrian, Thai,
    Turkish, Ukrainian, Vietnamese]
organisation:
- substitutes: [African Union, Arab League, World Bank, Red Cross]
  names: [United Nations, European Union, European Commission, World Health Organization,
    World Health Organisation, International Monetary Fund, Security Council, UN, EU, IMF, WHO]
  after: the
- substitutes: [UNESCO, UNICEF, Interpol, Greenpeace, Oxfam]
  names: [NATO, NASA, FIFA, UEFA, OPEC, Amnesty International]
- substitutes: [Siemens, Samsung, Nokia, Philips, Sony]
  names: [Google, Microsoft, Apple, IBM, Intel, Huawei, Nintendo, Netflix, Boeing,
    Airbus, Yahoo]
- substitutes: [Instagram, LinkedIn, YouTube]
  names: [Facebook, Twitter, TikTok]
- substitutes: [Volvo, Renault, Honda, Fiat]
  names: [Toyota, Volkswagen, BMW, Nissan, Peugeot, Ferrari]
- substitutes: [Reuters, Bloomberg, Al Jazeera]
  names: [CNN, AFP, Xinhua, TASS, Fox News]
- substitutes: [Ajax, Benfica, Juventus, Celtic]
  names: [Arsenal, Real Madrid, Manchester United, Manchester City, Bayern Munich, PSG]
person:
  given:
  - [Anna, Maria, Sofia, Elena, Ingrid, Clara, Laura, Emma, Sarah, Hannah, Julia, Alice, Nadia, Priya,
    Fatima, Amina, Lucy, Helen, Marta, Nina, Olga, Leila, Mary, Susan, Rachel, Teresa]
  - [Peter, David, Daniel, Thomas, Tomas, Omar, Pablo, Marco, Ivan, James, John, Michael, Robert,
    Samuel, Ahmed, Carlos, Felix, Hugo, Oliver, Paul, Tom, Ben, Ravi, Lucas, Henry, George]
  surnames: [Lindqvist, Okafor, Moreau, Tanaka, Petrov, Alvarez, Novak, Brennan, Haddad, Fischer]
  titles: [Mr, Mr., Mrs, Mrs., Ms, Ms., Dr, Dr., Professor, President, Minister, Senator, Governor,
    Judge, Mayor, Chancellor, Captain, Inspector, Secretary, Director, Chairman]
  # A lone name that the parser takes for a person is trusted as the subject of one of these.
  speech: [say, add, tell, stress, explain, recall, note, write, admit, insist, ask, reply, claim]
fixed: [French fry, French window, French toast, Dutch oven, Swiss cheese, Swiss roll, Turkish bath,
  Turkish delight, German shepherd, Brussels sprout, Brazil nut, Russian roulette, Spanish flu,
  American football, Irish coffee]
