# Model-written names. A name of `names` or `substitutes` is replaced by one of the substitutes of
# its group. No substitute is another name for, or a part of, anything else in its group.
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
- substitutes: [Peru, Chile, Brazil, Mexico, Colombia, Canada]
  names: [America, Argentina, Bolivia, Cuba, Ecuador, Haiti, Jamaica, Nicaragua, Uruguay, Venezuela]
- substitutes: [United Kingdom, Czech Republic, Dominican Republic, United Arab Emirates]
  names: [United States, Netherlands, Philippines, Soviet Union]
  after: the
- substitutes: [Lisbon, Oslo, Dublin, Hamburg, Naples, Krakow, Vienna, Madrid]
  names: [Amsterdam, Ankara, Athens, Barcelona, Belfast, Berlin, Birmingham, Bologna, Bristol,
    Brussels, Budapest, Cardiff, Copenhagen, Edinburgh, Frankfurt, Geneva, Glasgow, Granada, Helsinki,
    Istanbul, Kiev, Kyiv, Leeds, London, Lyon, Manchester, Marseille, Milan, Moscow, Munich, Paris,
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
    Airbus]
- substitutes: [Instagram, LinkedIn, YouTube]
  names: [Yahoo, Facebook, Twitter, TikTok]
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
fixed: [French fry, French window, French toast, Dutch oven, Swiss cheese, Swiss roll, Turkish bath,
  Turkish delight, German shepherd, Brussels sprout, Brazil nut, Russian roulette, Spanish flu,
  Korean peninsula, Indian summer, Dutch courage, go Dutch, plain English, my French, Greek to me,
  Mexican wave, Mexican standoff, Chinese whispers, Russian doll, French kiss, English breakfast,
  when in Rome, Stockholm syndrome, American dream, French press, Danish pastry, Indian ocean,
  American football, Irish coffee]
