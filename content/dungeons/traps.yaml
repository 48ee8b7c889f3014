# A trap is a trigger joined to a harm: "{trigger} {harm}. {trigger's foil}, and {harm's foil}."
# A trigger names its own sign, for those who look closely.
dungeon_triggers:
  - {text: "treading on the one flagstone that has no dust in its joints", foil: "a wedge stops the stone from sinking"}

# `seen` is the sign that anyone gets first. Damage is for first level, and is raised on harder floors.
dungeon_harms:
  - {seen: "the walls are **scored at neck height**", text: "swings a blade across the room <dodge 1d8>", foil: "the blade passes over anyone on all fours"}
