# Model-written names. A name of `names` or `substitutes` is replaced by one of the substitutes of
# its group, and the group that has it among its `names` comes first.
# No substitute is another name for, or a part of, a name that it replaces.
place:
# Countries and cities are replaced within their region, so that the text stays plausible.
- substitutes: [Portugal, Norway, Hungary, Belgium, Italy, Spain, Poland, Sweden, France, Greece]
  names: [Albania, Armenia, Austria, Azerbaijan, Belarus, Bosnia, Britain, Bulgaria, Croatia, Cyprus,
    Denmark, England, Estonia, Finland, Germany, Iceland, Ireland, Kosovo, Latvia, Lithuania,
    Macedonia, Malta, Romania, Russia, Scotland, Serbia, Slovakia, Slovenia, Switzerland, Turkey,
    Ukraine, Wales]
- substitutes: [Vietnam, Nepal, Japan, India, Thailand, Malaysia, Indonesia]
  names: [Australia, Bangladesh, Cambodia, China, Kazakhstan, Mongolia, Myanmar, New Zealand,
    North Korea, Pakistan, Singapore, South Korea, Sri Lanka, Taiwan]
- substitutes: [Egypt, Lebanon, Iraq, Syria, Yemen, Kuwait]
  names: [Afghanistan, Bahrain, Iran, Israel, Qatar, Saudi Arabia]
- substitutes: [Kenya, Morocco, Ghana, Uganda, Senegal]
  names: [Algeria, Ethiopia, Libya, Madagascar, Mali, Nigeria, Rwanda, Somalia, South Africa, Sudan,
    Tanzania, Tunisia, Zimbabwe]
- substitutes: [Peru, Chile, Brazil, Mexico, Colombia]
  names: [America, Argentina, Bolivia, Canada, Cuba, Ecuador, Haiti, Jamaica, Nicaragua, Uruguay, Venezuela]
- substitutes: [United Kingdom, Czech Republic, Netherlands, Philippines]
  names: [United States, Soviet Union]
  after: the
- substitutes: [Leeds, Bristol, Glasgow, Cardiff, Belfast]
  names: [Birmingham, Edinburgh, Manchester]
- substitutes: [Lisbon, Oslo, Dublin, Hamburg, Naples, Krakow, Vienna, Madrid]
  names: [Amsterdam, Ankara, Athens, Berlin, Bologna,
    Brussels, Budapest, Copenhagen, Frankfurt, Geneva, Granada, Helsinki,
    Istanbul, Kiev, Kyiv, London, Lyon, Marseille, Milan, Moscow, Munich, Paris,
    Porto, Prague, Rome, Seville, Stockholm, Turin, Venice, Warsaw, Zurich]
- substitutes: [Toronto, Denver, Boston, Chicago, Atlanta, Seattle, Miami]
  names: [Baltimore, Dallas, Detroit, Houston, Las Vegas, Los Angeles, Montreal, New Orleans, New York,
    Philadelphia, Portland, San Diego, San Francisco, Vancouver]
- substitutes: [Osaka, Manila, Seoul, Bangkok, Jakarta]
  names: [Beijing, Delhi, Hong Kong, Kyoto, Melbourne, Mumbai, New Delhi, Shanghai, Sydney, Tokyo, Wuhan]
- substitutes: [Cairo, Beirut, Nairobi, Amman]
  names: [Baghdad, Damascus, Dubai, Jerusalem, Johannesburg, Kabul, Tehran]
- substitutes: [Lima, Bogota, Havana]
  names: [Buenos Aires, Caracas]
- substitutes: [Oregon, Ohio, Nevada, Vermont, Iowa, Utah]
  names: [Alabama, Alaska, Arizona, Arkansas, California, Colorado, Florida, Hawaii, Illinois, Kansas,
    Kentucky, Louisiana, Maryland, Massachusetts, Michigan, Minnesota, Missouri, New Jersey,
    North Carolina, Oklahoma, Pennsylvania, Tennessee, Texas, West Virginia, Wisconsin]
- substitutes: [Africa, Asia, South America]
  names: [Europe, North America]
nationality:
# Within a region. Where a name may be a language's, so may each substitute.
- substitutes: [Hungarian, Norwegian, Italian, German, Greek, Russian]
  names: [Austrian, Belgian, British, Bulgarian, Czech, Danish, Dutch, English, Estonian, Finnish, French,
    Irish, Polish, Portuguese, Romanian, Scottish, Spanish, Swedish, Swiss, Turkish, Ukrainian]
- substitutes: [Korean, Thai, Indonesian]
  names: [Chinese, Japanese, Vietnamese]
- substitutes: [Iraqi, Syrian, Egyptian, Iranian]
  names: [Afghan, Israeli, Palestinian]
- substitutes: [Indian, Pakistani, Nepali]
  names: []
- substitutes: [Canadian, Australian, Mexican, Brazilian]
  names: [American, Argentine, Cuban]
- substitutes: [Kenyan, Nigerian, Ugandan]
  names: []
organisation:
# Each gives way to one that does the same work.
- substitutes: [African Union, European Union, EU]
  names: [United Nations, UN]
  after: the
- substitutes: [United Nations, UN]
  names: [European Union, European Commission, EU]
  after: the
- substitutes: [World Bank, OECD]
  names: [International Monetary Fund, IMF]
  after: the
- substitutes: [Red Cross, CDC]
  names: [World Health Organization, World Health Organisation, WHO]
  after: the
- substitutes: [UNESCO, UNICEF, Oxfam]
  names: [Greenpeace, Amnesty International]
- substitutes: [NASA, SpaceX, Boeing]
  names: []
- substitutes: [Airbus, Embraer]
  names: [Boeing]
- substitutes: [FIFA, UEFA]
  names: []
- substitutes: [Google, Microsoft, Samsung, IBM]
  names: [Apple, Intel, Yahoo]
- substitutes: [Siemens, Nokia, Philips, Sony]
  names: [Huawei, Nintendo]
- substitutes: [Instagram, YouTube, Facebook, Twitter]
  names: [LinkedIn, TikTok]
- substitutes: [Volvo, Renault, Honda, Fiat]
  names: [Toyota, Volkswagen, BMW, Nissan, Peugeot, Ferrari]
- substitutes: [Reuters, Bloomberg, Al Jazeera]
  names: [CNN, AFP, Xinhua, TASS, Fox News]
- substitutes: [Arsenal, Everton, Tottenham]
  names: [Manchester United, Manchester City]
- substitutes: [Ajax, Benfica, Juventus]
  names: [Real Madrid, Bayern Munich, PSG]
person:
  given:
  - [Anna, Maria, Sofia, Elena, Ingrid, Clara, Laura, Emma, Sarah, Hannah, Julia, Alice, Nadia, Priya,
    Fatima, Amina, Lucy, Helen, Marta, Nina, Olga, Leila, Mary, Susan, Rachel, Teresa]
  - [Peter, David, Daniel, Thomas, Tomas, Omar, Pablo, Marco, Ivan, James, John, Michael, Robert,
    Samuel, Ahmed, Carlos, Felix, Hugo, Oliver, Paul, Tom, Ben, Ravi, Lucas, Henry, George]
  surnames: [Lindqvist, Okafor, Moreau, Tanaka, Petrov, Alvarez, Novak, Brennan, Haddad, Fischer]
  titles: [Mr, Mr., Mrs, Mrs., Ms, Ms., Dr, Dr., Professor, President, Minister, Senator, Governor,
    Judge, Mayor, Chancellor, Captain, Inspector, Secretary, Director, Chairman]
fixed: [French fry, French window, French toast, Dutch oven, Swiss cheese, Swiss roll, Turkish bath,
  Turkish delight, German shepherd, Brussels sprout, Brazil nut, Russian roulette, Spanish flu,
  Korean peninsula, Indian summer, Dutch courage, go Dutch, plain English, my French, Greek to me,
  Mexican wave, Mexican standoff, Chinese whispers, Russian doll, French kiss, English breakfast,
  when in Rome, Stockholm syndrome, American dream, French press, Danish pastry, Indian ocean,
  American football, Irish coffee, Nordic countries, Indian reservation, Indian tribe, English channel,
  German measles, Greek letter, Greek god, Greek mythology, Persian gulf, Italian job]
