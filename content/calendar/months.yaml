# What a region calls its months: for each season, a list of names for its first, second and third.
months:
  - {season: spring, climates: [mild], names: [[Lambing, Thawing, Catkin, Mudfoot, Firstplough], [Harrowing, Seedfall, Blackthorn, Rookbuild, Showers], [Blossom, Cuckoo, Greening, Swarming, Hawthorn]]}
  - {season: summer, climates: [mild], names: [[Shearing, Longlight, Elder, Dogrose, Fledging], [Haysel, Highsun, Mowing, Gadfly, Meadowsweet], [Sickle, Thistledown, Reaping, Dustroad, Waspmonth]]}
  - {season: autumn, climates: [mild], names: [[Gleaning, Bramble, Windfall, Threshing, Stubble], [Pannage, Leaffall, Cidering, Rutting, Toadstool], [Salting, Mistmonth, Barebough, Tallow, Lastfair]]}
  - {season: winter, climates: [mild], names: [[Shutters, Longnight, Holly, Rime, Embers], [Wolfmonth, Ironground, Hearthkeep, Icicle, Mending], [Leanmonth, Filldyke, Snowdrop, Candle-end, Scrapings]]}
  - {season: spring, climates: [cold], names: [[Sunback, Crustwalk, Glare, Eavesdrip], [Icebreak, Calving, Slush, Rivergroan], [Goosecome, Birchsap, Egging, Floodmonth]]}
  - {season: summer, climates: [cold], names: [[Nightless, Salmonrun, Leafburst, Tarring], [Midge, Shieling, Moulting, Cottongrass], [Cloudberry, Quickhay, Velvet, Firststar]]}
  - {season: autumn, climates: [cold], names: [[Goosego, Redmoss, Herding, Barleyrace], [Skimice, Smokehouse, Culling, Boatsup], [Sledging, Trapline, Dimming, Whitehare]]}
  - {season: winter, climates: [cold], names: [[Sunless, Lampoil, Blue Noon, Doorbar], [Treecrack, Deepcold, Skyfire, Longtale], [Barkbread, Hunger, Drift, Belt-hole]]}
  - {season: spring, climates: [hot], names: [[Almond, Kidding, Lastgreen, Storkpass], [Barleycut, Jasmine, Winnowing, Caravan], [Dustwind, Apricot, Locust, Awnings]]}
  - {season: summer, climates: [hot], names: [[Kiln, Shadeless, Cicada, Roofsleep], [Anvil, Lowwell, Whitesky, Scorpion], [Thirst, Mirage, Crackmud, Melon]]}
  - {season: autumn, climates: [hot], names: [[Datefall, Cloudwatch, Figdry, Farthunder], [Firstrain, Pomegranate, Frogsong, Ditching], [Oilpress, Floodmark, Silt, Sowing]]}
  - {season: winter, climates: [hot], names: [[Cistern, Brazier, Dewfall, Citron], [Greenflush, Crane, Clearstar, Blanket], [Beanflower, Pruning, Lambing, Fullwell]]}

moons:
  - {first: The Ewe, second: The Wolf}
  - {first: The Lamp, second: The Moth}
  - {first: The Miller, second: The Thief}
  - {first: The Bride, second: The Widow}
  - {first: The Shilling, second: The Bad Penny}
  - {first: The Hare, second: The Hound}
  - {first: The Watchman, second: The Sluggard}
  - {first: The Pearl, second: The Grit}
  - {first: The Elder Sister, second: The Foundling}
  - {first: The Ferry, second: The Latecomer}
  - {first: The Loaf, second: The Crumb}
  - {first: The White Mare, second: The Red Foal}
