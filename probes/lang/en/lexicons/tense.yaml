# Words that tie a sentence to the tense that it has.
anchors:
  any: [now, nowadays, currently, since, ever, never, yet, already, still, century, always, previous]
  past: [ago, yesterday, last, earlier, previously, formerly, recently, recent, once,
    originally, initially, past, then, ancient, age, born, childhood]
  perfect: [ago, yesterday, last, earlier, previously, recently, recent, lately, just, far, past,
    before, years, months, weeks, days, hours, decades, long, date, while]
  future: [within, shortly, until, expect, forecast, likely, probably, please, sure, definitely,
    again, back, you, current, sometimes, usually, often, typically]
  present: [today, present, moment, current, days, here, year, week, month, coming]
# Words that do not go with the new tense.
clashes_with:
  past: [tomorrow, next, soon, tonight, coming, upcoming, future, forthcoming, hopefully]
  present: [able, unable, within, when, after, before, until, later, finally, first, time]
  # Only hindsight knows these.
  future: [traditionally, historically, suicide, die, death, kill, accidentally, suddenly, unexpectedly, reportedly, allegedly, apparently, mistakenly,
    luckily, unfortunately, fortunately, tragically, sadly, surprisingly, sometimes, obviously,
    suspected, suspect, suspicion, accident, crash, collision, tears, wound, injury, dead, shooting,
    damage, attack, stabbing, murder, blaze, explosion, earthquake, quake, tsunami, scene, victim, upon, seconds, very,
    pretty, neither, really, great, terrible, horrible, awful, rude, wrong]
# What depends on one of these lies ahead, and cannot be put in the past.
looking_ahead: [hope, predict, promise, warn, expect, fear, ensure, forecast, pledge, vow, plan, want, need,
  unlikely, likely, doubt, worry, mean, bet, guarantee, propose]
# Events that can be planned or forecast.
foreseeable_states: [able, ready, present, free, busy, full, low, high, heavy, strong, cold, warm, hot,
  dry, wet, sunny, cloudy, safe, responsible, part, guest, host, delay, meeting, vote, protest, rain,
  concert, available, possible, necessary, expensive, cheap, difficult, easy]
foreseeable: [advise, aim, apologise, apologize, assign, assume, attract, benefit, board, book, boycott,
  brief, cast, challenge, charge, chant, cite, commission, compare, confront, connect, criticise,
  criticize, cycle, dance, declare, dedicate, demand, demonstrate, depart, dine, dismiss, divide,
  dominate, draw, employ, enable, encourage, endorse, enjoy, equip, exchange, exclude, exhibit, explain,
  explore, express, fine, fit, generate, greet, guide, halt, highlight, honor, honour, implement,
  inform, keep, limit, link, list, load, locate, maintain, manufacture, measure, notify, obtain,
  outline, oversee, park, pick, pledge, praise, press, prevent, protect, protest, pull, push, question,
  rally, read, recommend, refund, register, relocate, repeat, request, reserve, respond, restrict,
  reveal, reward, rule, screen, search, secure, seek, select, sentence, separate, settle, shift,
  sponsor, spread, store, strengthen, sue, summon, switch, target, thank, trade, transform, transport,
  turn, undergo, upload, urge, walk, warn, widen, wrap, abolish, accept, accompany, acquire, add,
  address, adopt, affect, air, allocate, allow, announce, appeal, appear, apply, appoint, approve,
  arrange, arrive, ask, assess, assist, attend, award, back, ban, beat, become, begin, block, boost,
  borrow, bring, broadcast, build, buy, call, campaign, cancel, carry, celebrate, chair, change, check,
  choose, clean, clear, climb, close, collect, come, compete, complete, conduct, consider, contact,
  continue, contribute, cook, cost, cover, create, cross, cut, debate, decline, decrease, defeat,
  defend, deliver, demolish, deploy, design, develop, direct, discuss, display, distribute, donate,
  double, drive, drop, earn, eat, elect, end, enter, establish, evacuate, examine, expand, export,
  extend, face, feature, feed, fight, file, fill, finance, finish, fix, fly, focus, follow, form,
  forward, fund, gain, gather, give, go, grant, grow, hand, head, help, hire, hold, host, import,
  impose, improve, include, increase, inspect, install, interview, introduce, invest, investigate,
  invite, issue, join, land, last, launch, lead, leave, lend, lift, lose, lower, make, march, mark,
  marry, meet, merge, monitor, move, name, negotiate, nominate, offer, open, operate, order, organise,
  organize, paint, participate, pass, pay, perform, place, plant, play, post, postpone, prepare,
  present, print, produce, promote, propose, provide, publish, purchase, put, raise, reach, rebuild,
  receive, record, recruit, reduce, reject, release, remain, remove, rename, renovate, rent, reopen,
  repair, replace, represent, require, resign, restore, resume, retire, return, review, rise, run, sail,
  save, sell, send, serve, set, share, ship, shut, sign, sing, speak, spend, stage, star, start, stay,
  step, stop, study, submit, supply, support, suspend, take, talk, teach, test, testify, tour, train,
  transfer, travel, treat, unveil, update, upgrade, use, visit, vote, wash, watch, wear, welcome, win,
  withdraw, work, write, accelerate, access, achieve, act, activate, adapt, adjust, administer, advance,
  agree, alter, amend, analyse, analyze, answer, approach, argue, assemble, attach, attempt, authorise,
  authorize, auction, bid, bury, calculate, capture, circulate, claim, classify, combine, command,
  comment, commemorate, commit, compensate, compile, compose, condemn, confirm, construct, consult,
  convene, convert, coordinate, correct, count, defer, define, delay, deny, deport, deposit, detail,
  detain, determine, devote, dig, disclose, dispatch, dissolve, draft, ease, edit, eliminate, embark,
  emphasise, emphasize, enact, enforce, engage, enhance, evaluate, execute, extradite, facilitate, film,
  finalise, finalize, freeze, identify, illustrate, incorporate, initiate, inaugurate, insert, instruct,
  integrate, intensify, intervene, kick, label, learn, lease, lobby, lock, mail, mobilise, mobilize,
  modify, mount, observe, occupy, oppose, orbit, own, penalize, permit, photograph, plead, position,
  pour, preside, process, prohibit, promise, prosecute, pursue, qualify, quit, ratify, recognise,
  recognize, reform, refuse, regulate, rehearse, reinforce, relax, renew, reschedule, resolve, restart,
  retain, revise, revive, revoke, ride, roll, sack, scrap, seize, slash, slow, solve, split, steer,
  stream, stress, strike, substitute, succeed, surrender, survey, tackle, tax, tell, terminate, tighten,
  track, translate, trigger, try, unite, undertake, verify, veto, wait, waive, bar, blame, cease, cheer,
  concentrate, conclude, detect, emerge, impact, reflect, rescue, result, suffer, surpass, exceed,
  total, vow]
# Verbs whose simple present is a state that can end. An opinion or a wish is none: "we liked it".
states: [live, own, belong, work, employ, owe, reside, teach, manage, operate, serve, sell, run, lead,
  head, chair, represent, invest, produce, supply, control, face, remain, hold, play, study, rent, have,
  house, host, maintain, rank, cost, contain, feature, offer, provide, cover, support, oppose, receive,
  spend, earn, pay, charge, use, occupy, attend, dominate, govern, rule, oversee, direct, coach, export,
  import, attract, carry, store, publish, fund, sponsor]
passing_states: [open, closed, shut, available, unavailable, ill, sick, pregnant, married, engaged,
  alive, missing, unemployed, homeless, vacant, empty, occupied, broken, legal, illegal, banned, active,
  underway, valid, stable, asleep, abroad, president, chairman, chairwoman, director, head, leader,
  member, mayor, minister, manager, owner, captain, coach, champion, student, teacher, professor,
  employee, governor, senator, editor, spokesman, spokeswoman, candidate, resident, partner,
  responsible, ready, full, free, busy, safe, unsafe, able, unable, eligible, popular, largest, biggest,
  capital, part, host, secretary, chief, officer, executive, chancellor, ambassador, adviser, lawyer,
  player, subject, target, focus, centre, center, priority, accessible, present, absent,
  employed, allowed, permitted, protected, funded, owned, operated, managed, led,
  run, held, sold, ranked, governed, controlled, supported, divided, equipped,
  involved, trapped, stranded, restricted, prohibited, limited]
# With "I", "we" or "you", the progressive of these is only more polite in the past.
polite_in_the_past: [hope, wonder, think, look, plan, try, ask, write, call, attach, send, forward,
  enclose, say, talk, speak, refer, guess, assume, kid, joke, consider, have, get, tell, suggest,
  include, credit, indicate, change, give, take, demonstrate, show, explain, describe, present]
# The progressive of these tells of a plan.
of_plans: [come, leave, stay, go, visit, travel, fly, move, arrive, meet, say]
# "Used to", "is going to", "was supposed to"; and reports, whose tense is a matter of style.
fixed_in_tense: [used, going, supposed, expected, scheduled, planned, due, meant, said, reported, set]
# What someone "will say" can be known from the text of a speech.
announcing: [say, announce, confirm, warn, argue, tell, declare, insist, stress, promise, explain,
  claim, state, urge, write]
# After "in", "under", "on" or "at".
passing_situations: [custody, hospital, prison, jail, condition, investigation, arrest, control,
  construction, pressure, threat, trial, charge, leave, strike, sale, display, risk, war, office, power,
  operation, use, effect, place, talks, development, review]
# Of the `states`, those whose past is no single event.
lasting_states: [live, own, belong, employ, owe, reside, contain, house]
# Verbs whose simple present tells what a person or a body does as a rule.
practices: [make, manufacture, build, provide, offer, accept, allow, require, use, hold, keep, give,
  send, teach, write, deliver, organise, organize, develop, protect, monitor, buy, take, pay, help,
  serve, support, include]
movable_adverbs: [also, officially, formally, publicly, jointly, finally, personally, temporarily,
  immediately, quickly, slowly, carefully, quietly, briefly, secretly, permanently, deliberately,
  strongly, sharply, successfully, voluntarily, automatically, gradually, eventually, fully, partially,
  directly, openly, repeatedly, unanimously, legally, actively, proudly, swiftly, rapidly, closely,
  greatly, significantly, dramatically, firmly, warmly, privately, instead]
# "Will be postponed" and "was postponed" tell of the same decision.
decisions: [postpone, cancel, delay, reschedule, extend]
definite: [the, our, their, its, his, her, my]
# What is said of these holds at any time.
timeless_subjects: [problem, point, question, answer, reason, thing, fact, truth, idea, key, difference,
  word, term, name, universe, sun, earth, moon, world, rest]
# "Was a fine teacher" says what "is a fine teacher" does.
opinions: [good, great, excellent, wonderful, fine, best, amazing, fantastic, lovely, bad, terrible,
  awful, worst, poor, true, real, very, really, so, super]
# Wishes and needs, which can end.
attitudes: [want, need, plan, intend, hope, expect, seek, aim, refuse, fear, prefer, depend, rely, lack]
# What someone can have for a time.
assets: [stake, share, job, contract, office, home, house, plan, right, power, control, access, support,
  majority, lead, advantage, chance, option, licence, license, permit, policy, problem, reputation,
  business, car, money, debt, deal, agreement, ability, authority, role, team, programme, program]
# These measure time, and do not say when.
lengths: [minutes, hours, weeks, months, years, old, "-"]
# By the new tense, what a date becomes.
turning:
  future: {last: next, yesterday: tomorrow}
  past: {next: last, tomorrow: yesterday}
# What a particular person or thing can be for a time.
conditions: [worried, concerned, confident, afraid, keen, willing, unwilling, reluctant, interested, eager,
  committed, optimistic, pessimistic, angry, furious, unhappy, happy, aware, unaware, prepared, hopeful,
  satisfied, dissatisfied, opposed, determined, convinced, focused, dependent, high, low, higher, lower,
  strong, weak, expensive, cheap, affordable, profitable, dangerous, dire, tense, calm, uncertain,
  unclear, unknown, crowded, quiet, healthy, hungry, tired, poor, rich, online, offline, operational,
  unstable, critical, vulnerable, scarce, widespread, mandatory, compulsory, optional, secret, enabled,
  disabled, locked, injured, suspended, alone, ahead, favourite, favorite, successful, unpopular]
dimensions: [large, small, big, long, short, wide, narrow, tall, deep, fast, slow, light, dark, bright]
