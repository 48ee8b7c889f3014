# Hours, but for `miles` (a hex's width) and `encounter` (a chance in 6). Each terrain gives its own hours off the road.
travel: {miles: 6, day: 8, road: 2, horse: 1, boat: 2, upstream: 4, explore: 2, search: 4, encounter: 2}
