# The steps of the factions' plans.
words:
  # What a step does, in a few words.
  effects:
    taken: "{place} is taken"
    ruined: "{place} is ruined"
    killed: "the ruler of {place} dies"
    ousted: "the ruler of {place} is driven out"
    road: "the way through {place} closes"
    prices: "prices double at {place}"
    rumour: "a rumour spreads from {place}"
  deeds:
    done: Done
    foiled: Foiled
    sign: Sign
    stop: To stop it
    effect: Effect
    follows: "It needs the step of {date}."
    next: "Next, on {date}: {text}"
    over: Their plan has run its course.
    happened: Just happened.
    falls_due: Falls due.
    signs: Signs now showing.
    sign_at: "At {place}: {sign}"
    summary: "*{date}*, {faction}: {effect}."
    summary_plain: "*{date}*, {faction}: {text}"
    summary_failed: "*{date}*, {faction} failed. {why}"
    # On the timeline, and in the entry of the place.
    told: "**{faction}.** {text}"
    news: "*News:* {text}"
    hearsay: "*Rumour:* ‘{text}’"
    failed: "A step of {faction} failed. {why}"
    culprit: "What happened on {date} was the work of {faction}."
    rumour_source: "Since {date} it has been said, because of {faction}: ‘{text}’"
    seat: "The plans of {faction} were laid here."
    holds: "Has held {place} since {date}."
    lost: "Lost {place} on {date}."
    usurped: "Its seat, {place}, has been in other hands since {date}."
  # Why a step does not happen. A key that ends in _by is for when another faction's step was in the way.
  failures:
    foiled: "It was foiled on {date}."
    leader_dead: "They lost their leader on {date}."
    leader_gone: "Their leader left on {date}."
    scattered: "They were cleared out of {it} on {date}."
    ruin: "{place} was ruined on {date}."
    ruin_by: "{place} was ruined by {by} on {date}."
    rebuilt: "{place} was rebuilt on {date}, and is no longer what they needed."
    ruler_dead: "The ruler of {place} had died on {date}."
    ruler_dead_by: "The ruler of {place} had been killed by {by} on {date}."
    ruler_gone: "The ruler of {place} had left on {date}."
    ruler_gone_by: "The ruler of {place} had been driven out by {by} on {date}."
    held: "{place} was taken by {by} on {date}."
    follows: It needed an earlier step, which failed.
