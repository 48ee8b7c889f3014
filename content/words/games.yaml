# The words round a foe's numbers. A game's own are in games/.
words:
  # A save and damage, by the parts that it has.
  perils:
    save: "{save}"
    harm: "{harm}"
    harm_effect: "{harm} {effect}"
    save_harm: "{save} or {harm}"
    save_effect: "{save} or {effect}"
    save_harm_effect: "{save} or take {harm} and {effect}"
    save_half_harm: "{harm}; {save} for half"
    save_half_harm_effect: "{harm}; {save} for half, or also {effect}"
  foes:
    fights: Meetings and fights
    danger: "level {level}"
    as_above: "as {foe}, above."
    sign: First sign
    way_out: Way out
    peaceful: if provoked
    number: Number
    level: Level
    line: Statistics
    company: With
    like: Like
    found: Found
    more: "and {count} more"
    idle: passing by
    anyone: Anyone else
    anyone_is: Use the nearest of these for a person or animal that has no line.
