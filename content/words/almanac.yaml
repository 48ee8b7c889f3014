# The calendar and the almanac.
words:
  seasons: {spring: Spring, summer: Summer, autumn: Autumn, winter: Winter}
  # The months of a world that has no calendar of its own.
  plain_months: {1: "Early {season}", 2: "Mid{season}", 3: "Late {season}"}
  almanac:
    title: The almanac
    blurb: Tick off each day. Its small number is for the chronicle
    calendar: The calendar
    calendar_blurb: The months, moons and feasts of the year ahead.
    date: "{number} {month} (day {day})"
    short_date: "{number} {month}"
    today: "Today is {date}, in {season}."
    plain_moon: The moon
    moon: "{name} is full every {period} days."
    phases_new: new
    phases_full: full
    # Where a moon cannot be drawn, as in the vault.
    full_mark_1: ○
    new_mark_1: ●
    full_mark_2: ◦
    new_mark_2: •
    feast: feast
    deed: a faction acts
    month: Month
    days: Days
    full_moon: "{name} is full"
    feasts: Feasts
    deeds: The factions’ dates
    weather: Weather
    seasonal: Weather that comes only in season
