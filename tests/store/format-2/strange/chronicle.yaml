today: 365
days:
  '14':
    heard: {'0300': Zyxwort did it.}
  '15':
    learned: ['0206']
  '19':
    seen: ['0206']
  '29':
    learned: {'0206': Zyxwort did it.}
  '36':
    dead: [Unian]
  '45':
    looted: [0105/1, '0406']
  '47':
    heard: {'0305': Zyxwort did it.}
  '49':
    cleared: ['0203']
    foiled: [The Cold Iron League]
  '54':
    met: [The Beggars’ Parliament]
  '69':
    seen: {'0402': Zyxwort did it.}
  '70':
    looted: ['0703']
  '79':
    seen: ['0504']
  '80':
    seen: {'0506': Zyxwort did it.}
  '83':
    explored: ['0204']
  '93':
    foiled: [The Burnt Tribes]
  '99':
    searched: {'0204': Zyxwort did it.}
  '101':
    learned: ['0403']
  '114':
    learned: ['0506']
  '115':
    gone: {Fionath: Zyxwort did it.}
  '116':
    resolved: [The Blue Flux]
  '119':
    learned: ['0402']
  '125':
    rebuilt: {'0705': Zyxwort did it.}
  '127':
    dead: [Celea]
  '132':
    resolved: [The Blue Flux]
  '140':
    seen: {'0100': Zyxwort did it.}
    dead: {Hylia: Zyxwort did it.}
  '144':
    explored: ['0605']
  '145':
    rebuilt: ['0504']
  '149':
    looted: {'0406': Zyxwort did it.}
  '158':
    ruined: ['0404']
  '165':
    looted: ['0306']
  '166':
    met: {Unian: Zyxwort did it.}
  '168':
    foiled: [The Cold Iron League]
  '170':
    dead: [Isolyn]
  '174':
    ruined: {'0300': Zyxwort did it.}
  '180':
    foiled: [The Woodpile]
  '182':
    rebuilt: ['0105']
  '185':
    learned: {'0504': Zyxwort did it.}
  '195':
    looted: ['0703']
  '202':
    searched: ['0203']
  '215':
    explored: {'0703': Zyxwort did it.}
    heard: {'0703': Zyxwort did it.}
  '221':
    looted: ['0105']
  '222':
    foiled: [The Salvage Kings]
    looted: ['0504']
  '223':
    rebuilt: {'0506': Zyxwort did it.}
  '225':
    cleared: ['0603']
  '230':
    foiled: [The Woodpile]
  '231':
    explored: {'0306': Zyxwort did it.}
  '233':
    explored: ['0606']
  '235':
    foiled: [The Beggars’ Parliament]
  '242':
    ruined: {'0206': Zyxwort did it.}
  '244':
    explored: [0300/6]
  '247':
    gone: [Lymio]
    seen: ['0105']
  '253':
    cleared: {'0704': Zyxwort did it.}
  '254':
    dead: [Taelyn]
  '257':
    heard: ['0205']
  '264':
    explored: {'0403': Zyxwort did it.}
  '267':
    seen: ['0302']
  '271':
    heard: ['0103']
  '279':
    ruined: {'0206': Zyxwort did it.}
  '280':
    cleared: [0506/17]
    heard: ['0705']
  '286':
    met: [The Salvage Kings]
  '302':
    seen: {'0605': Zyxwort did it.}
  '304':
    foiled: [The Salt Ring]
  '313':
    met: [The Salvage Kings]
  '316':
    gone: {Niamien: Zyxwort did it.}
  '318':
    seen: ['0404']
    searched: [0105/55]
  '324':
    rebuilt: ['0704']
    searched: ['0104']
  '325':
    ruined: {'0705': Zyxwort did it.}
  '331':
    searched: ['0204']
  '338':
    foiled: [The Beggars’ Parliament]
  '349':
    explored: {'0503': Zyxwort did it.}
  '360':
    explored: ['0704']
