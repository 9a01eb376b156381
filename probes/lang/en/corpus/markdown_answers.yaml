# Model-written answers in Markdown, each faithful to its numbered source, with a plain reference.
# The products, firms and small places are invented.
- source: |-
    [1] The Harwick footbridge closed in March after inspectors found cracks in two steel cables.
    [2] Repairs will cost 4 million pounds, and the county has agreed to pay half of that sum.
    [3] A free ferry carries pedestrians across the river every 20 minutes on weekdays.
  candidate: |-
    ## Summary

    - The Harwick footbridge closed in March because inspectors found **cracks in two cables** [1].
    - The repairs will cost **4 million pounds**, and the county will pay half [2].
    - On weekdays, a free ferry carries pedestrians across the river every 20 minutes [3].
  reference: Cracks in two cables forced the Harwick footbridge to close in March. The county is paying half of the 4 million pounds that repairs will cost. Pedestrians can take a free ferry, which runs every 20 minutes on weekdays.
- source: |-
    Passage 1: Sourdough rises slowly because wild yeast produces gas more slowly than commercial yeast.
    Passage 2: Lactic acid bacteria in the starter give the bread its sour taste.
    Passage 3: A starter that is kept in the fridge should be fed once a week with flour and water.
  candidate: |-
    Sourdough rises slowly because wild yeast produces gas more slowly than commercial yeast does.[1] The sour taste comes from lactic acid bacteria in the starter.[2] If you keep the starter in the fridge, you should feed it once a week.[3]
  reference: Wild yeast is slower than commercial yeast at making gas, so sourdough takes long to rise. Lactic acid bacteria make it sour. A refrigerated starter should be fed weekly.
- source: |-
    1. Before an upgrade, stop the Quillbase server with the command quill stop.
    2. The installer copies the old database to a backup folder and does not delete any files.
    3. After the upgrade, the first start can take 10 minutes, since the search index is rebuilt.
  candidate: |-
    ### Upgrading Quillbase

    1. Stop the Quillbase server with `quill stop` before the upgrade [1].
    2. Run the installer. It copies the old database to a backup folder and does not delete any files [2].
    3. Start the server again. The first start can take 10 minutes because the search index is rebuilt [3].
  reference: Use quill stop to halt Quillbase, then run the installer, which backs up the old database without deleting anything. Rebuilding the search index can make the first start take 10 minutes.
- source: |-
    [1] The Basic plan of Nimbus Drive costs 5 euros a month and includes 100 gigabytes of storage.
    [2] The Family plan costs 12 euros a month and can be shared by six people.
    [3] Customers may cancel at any time, but the company does not refund unused days.
  candidate: |-
    Nimbus Drive has a Basic plan and a Family plan.

    | Plan | Price | Notes |
    | --- | --- | --- |
    | Basic | 5 euros a month | It includes 100 gigabytes of storage [1] |
    | Family | 12 euros a month | It can be shared by six people [2] |

    You may cancel at any time, but the company **does not refund** unused days [3].
  reference: Nimbus Drive charges 5 euros a month for Basic, with 100 gigabytes, and 12 euros for Family, which six people can share. Cancelling is always possible, although unused days are not refunded.
- source: |-
    [1] Arctic terns breed in the far north during the summer and then fly to the Antarctic.
    [2] Small tracking devices showed that some birds travel more than 70,000 kilometres in a year.
    [3] Their diet consists mainly of small fish, which they catch by diving from the air.
  candidate: |-
    ## Overview

    Arctic terns breed in the far north in summer, and then they fly to the Antarctic. Some birds travel more than 70,000 kilometres in a year. They mainly eat small fish, which they catch by diving from the air.
  reference: After breeding in the northern summer, Arctic terns migrate to the Antarctic, and some cover over 70,000 kilometres a year. They dive from the air for small fish, their main food.
- source: |-
    Document 1: The engineer who designed the Velden dam began her work on it in 1954.
    Document 2: Floods delayed construction twice, and the dam was finished in 1963.
    Document 3: Today its turbines supply electricity to about 90,000 homes in the valley.
  candidate: |-
    - The engineer began her work on the Velden dam in **1954**.
    - The dam was finished in **1963**, after floods delayed construction twice.
    - Its turbines now supply electricity to about **90,000 homes**.
  reference: The engineer started her work on the Velden dam in 1954. Two delays caused by floods meant that it was completed in 1963. It now powers about 90,000 homes.
- source: |-
    [1] In a trial with 480 adults, those who walked for half an hour after dinner had lower blood sugar.
    [2] Body weight did not change in either group during the twelve weeks.
    [3] The authors warn that the results may not apply to children.
  candidate: |-
    ## Key points

    * **Result:** Adults who walked for half an hour after dinner had lower blood sugar in the trial [1].
    * **Weight:** Body weight did not change in either group [2].
    * **Limit:** The authors warn that the results may not apply to children [3].
  reference: A half-hour walk after dinner lowered adults' blood sugar in the trial, while neither group's weight changed. According to the authors, this may not hold for children.
- source: |-
    [1] Tenants of Alder Court must give two months of written notice before they move out.
    [2] The landlord returns the deposit within 30 days if the flat is clean and undamaged.
    [3] Cats are allowed in the building, but dogs are not.
  candidate: |-
    You must give **two months** of written notice before you move out of Alder Court. If the flat is clean and undamaged, the landlord returns the deposit within **30 days**.
  reference: Leaving Alder Court requires written notice two months ahead. The deposit comes back within 30 days, provided that the flat is clean and undamaged.
- source: |-
    Source 1: The function load_rows reads the whole file into memory and returns a list.
    Source 2: For large files, stream_rows is better, because it yields one row at a time.
    Source 3: Both functions raise an error when a header is missing.
  candidate: |-
    The function `load_rows` reads the whole file into memory and returns a list [1]. For large files, `stream_rows` is better because it yields one row at a time [2]:

    ```python
    for row in stream_rows("orders.csv"):
        print(row)
    ```

    Both functions raise an error when a header is missing [3].
  reference: While load_rows returns a list after reading the entire file into memory, stream_rows yields rows one by one and so suits large files better. A missing header makes either function raise an error.
- source: |-
    [1] Norvale United beat Eastport on Saturday in front of 18,000 spectators.
    [2] The goalkeeper saved a penalty in the last minute, although he had injured his wrist.
    [3] The club will travel to Lisbon in April for the final.
  candidate: |-
    ## Answer

    Norvale United beat Eastport on Saturday.[1] Although he had injured his wrist, the goalkeeper saved a penalty in the last minute.[2] The club will travel to Lisbon for the final in April.[3]
  reference: On Saturday Norvale United won against Eastport. The goalkeeper stopped a last-minute penalty despite his injured wrist. The club goes to Lisbon in April to play the final.
- source: |-
    1. Tomato plants need at least six hours of direct sun each day.
    2. Watering in the morning reduces the risk of fungal disease on the leaves.
    3. Seedlings should not be moved outside until the last frost has passed.
  candidate: |-
    Here is what matters most for tomatoes:

    - Tomato plants need at least six hours of direct sun each day.
    - Watering in the morning reduces the risk of fungal disease.
    - You should not move seedlings outside until the last frost has passed.
  reference: Give tomatoes six or more hours of direct sun daily, and water them in the morning to make fungal disease less likely. Keep seedlings inside until after the last frost.
- source: |-
    [1] Brightmoor Foods reported that its revenue rose by 8 percent in 2022.
    [2] Profit fell because the prices of wheat and energy increased sharply.
    [3] The chief executive said: "We will not close any factories."
  candidate: |-
    The revenue of **Brightmoor Foods** rose by 8 percent in 2022 [1]. However, profit fell because wheat and energy prices increased sharply [2].

    > "We will not close any factories," the chief executive said [3].
  reference: Brightmoor Foods had 8 percent more revenue in 2022, but much dearer wheat and energy cut its profit. Its chief executive said that no factories will close.
- source: |-
    Passage 1: The night train leaves Vienna at 9 in the evening and reaches the coast the next morning.
    Passage 2: Passengers in sleeping cars receive a free breakfast.
    Passage 3: Bicycles must be booked in advance, as there are only eight places for them.
  candidate: |-
    # The night train

    The night train leaves Vienna at 9 in the evening and reaches the coast the next morning [1]. Passengers in sleeping cars receive a *free* breakfast [2]. You must book bicycles in advance because there are only eight places for them [3].
  reference: Leaving Vienna at 9 in the evening, the night train is at the coast by the next morning. Breakfast is free in the sleeping cars. With only eight places available, bicycles have to be reserved ahead.
- source: |-
    [1] Tides are caused mainly by the gravity of the Moon, which pulls on the oceans.
    [2] The largest tides occur when the Sun and the Moon are in line with the Earth.
    [3] Narrow bays can funnel the water and make the difference in height much greater.
  candidate: |-
    **Tides** are mainly caused by the Moon's gravity, which pulls on the oceans. The **largest tides** occur when the Sun and the Moon are in line with the Earth. **Narrow bays** can make the difference in height much greater.
  reference: The main cause of tides is the Moon's pull on the oceans. They are largest when the Sun, the Moon and the Earth line up, and narrow bays can greatly increase their range.
- source: |-
    [1] The Linden Museum is open from Tuesday to Sunday and closes at 6 in the evening.
    [2] Adults pay 14 dollars for a ticket, while children under twelve enter free.
    [3] Visitors can reserve guided tours at https://example.org/tours.
  candidate: |-
    ## Details

    - The Linden Museum is open from Tuesday to Sunday.[1]
    - Adults pay 14 dollars, but children under twelve enter free.[2]
    - Visitors can reserve guided tours on the [booking page](https://example.org/tours).[3]
  reference: You can visit the Linden Museum from Tuesday to Sunday. Tickets are 14 dollars for adults and free for children under twelve. Guided tours can be reserved online.
- source: |-
    Document 1: The council of Marlow Bay voted on Monday to ban cars from the old harbour.
    Document 2: Shop owners opposed the decision because they fear losing customers.
    Document 3: Delivery vans may still enter before 10 in the morning.
  candidate: |-
    On Monday, the council of Marlow Bay voted to **ban cars** from the old harbour [Source 1]. Shop owners opposed the decision because they fear losing customers [Source 2]. Delivery vans may still enter before 10 in the morning [Source 3].
  reference: Marlow Bay's council decided on Monday that cars will be banned from the old harbour, against the wishes of shop owners, who are afraid of losing customers. Deliveries by van remain possible before 10 in the morning.
- source: |-
    [1] To reset the Orbis router, hold the red button for 15 seconds until the light flashes.
    [2] A reset erases all saved settings, including the wireless password.
    [3] The default password is printed on a label under the device.
  candidate: |-
    1. Hold the **red button** on the Orbis router for 15 seconds, until the light flashes.
    2. Use the default password, which is printed on a label under the device.

    **Warning:** A reset erases all saved settings.
  reference: Press the Orbis router's red button for 15 seconds, until its light flashes. This wipes every saved setting, so use the default password from the label underneath.
- source: |-
    1. The novelist wrote her first book, The Salt Road, while working as a nurse in Glasgow.
    2. Eleven publishers rejected the manuscript before a small press accepted it in 1987.
    3. It has since been translated into 23 languages.
  candidate: |-
    ## In brief

    The novelist wrote her first book, *The Salt Road*, while she was working as a nurse in Glasgow. Eleven publishers rejected the manuscript before a small press accepted it in 1987. It has since been translated into 23 languages.
  reference: The novelist was a nurse in Glasgow when she wrote The Salt Road, her first book. A small press took it in 1987, after eleven rejections, and it now exists in 23 translations.
- source: |-
    [1] Heat pumps move warmth from the outside air into a building.
    [2] They use less electricity than ordinary electric heaters for the same amount of heating.
    [3] Installation is expensive, and old houses often need larger radiators.
    [4] Efficiency drops in very cold weather.
  candidate: |-
    ### Advantages

    - Heat pumps use less electricity than ordinary electric heaters [2].

    ### Disadvantages

    - Installation is expensive, and old houses often need larger radiators [3].
    - Their efficiency drops in very cold weather [4].
  reference: A heat pump needs less electricity than an ordinary electric heater. On the other hand, it is costly to install, often calls for bigger radiators in an old house, and is less efficient when it is very cold.
- source: |-
    Passage 1: Employees of Corvid Labs receive 28 days of paid leave each year.
    Passage 2: Up to five unused days can be carried over to the next year.
    Passage 3: A manager must approve any absence that is longer than two weeks.
  candidate: |-
    ## Short answer

    - Employees of Corvid Labs receive **28 days** of paid leave each year.
    - They can carry up to five unused days over to the next year.
    - A manager must approve any absence that is longer than two weeks.
  reference: Paid leave at Corvid Labs is 28 days a year, and at most five of them may be saved for the following year. Absences of over two weeks need a manager's approval.
- source: |-
    [1] Archaeologists discovered a wooden ship near the village of Tessel in 2019.
    [2] Tree rings show that the oak was cut about 900 years ago.
    [3] The cargo included glass beads from Italy and iron tools from Sweden.
  candidate: |-
    Archaeologists discovered a wooden ship near Tessel in 2019 [1].

    - Tree rings show that the oak was cut about 900 years ago [2].
    - The cargo included glass beads from Italy and iron tools from Sweden [3].
  reference: A wooden ship was found by archaeologists near Tessel in 2019. Its oak was felled some 900 years ago, according to the tree rings. It carried Italian glass beads and Swedish iron tools.
- source: |-
    [1] A storm will reach the northern islands on Thursday, with winds of up to 110 kilometres an hour.
    [2] All schools will stay closed until Friday afternoon.
    [3] Officials advise residents to store drinking water and to avoid the beaches.
  candidate: |-
    A storm will reach the northern islands on **Thursday**, with winds of up to 110 kilometres an hour.[1] All schools will stay closed until Friday afternoon.[2]

    Officials advise residents to store drinking water and to avoid the beaches.[3]
  reference: Winds of up to 110 kilometres an hour will hit the northern islands in a storm on Thursday, and no school will open before Friday afternoon. Residents are advised to keep drinking water and stay off the beaches.
- source: |-
    Source 1: A fixed mortgage keeps the same interest rate for the whole term.
    Source 2: Variable loans are often cheaper at first, but the monthly payment can rise later.
    Source 3: Many banks charge a fee when borrowers repay early.
  candidate: |-
    ## Summary

    - **Fixed:** A fixed mortgage keeps the same interest rate for the whole term.
    - **Variable:** These loans are often cheaper at first, but the monthly payment can rise later.

    Many banks charge a fee when borrowers repay early.
  reference: The interest on a fixed mortgage never changes, whereas a variable loan often starts cheaper and may later cost more each month. Early repayment carries a fee at many banks.
- source: |-
    [1] The teacher started a chess club at Fenwick School because his pupils had nothing to do after lessons.
    [2] Membership grew from 6 to 45 within one year.
    [3] In June the team won a regional tournament in Leeds.
  candidate: |-
    The teacher started a chess club at Fenwick School because his pupils had nothing to do after lessons.

    * Membership grew from 6 to 45 within one year.
    * The team won a regional tournament in Leeds in June.
  reference: Since his pupils had nothing to do after lessons, the teacher set up a chess club at Fenwick School. It went from 6 members to 45 in a year, and in June its team won a regional tournament in Leeds.
