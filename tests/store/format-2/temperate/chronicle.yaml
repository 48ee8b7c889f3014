today: 365
days:
  '2':
    dead: {Huckabet: Zyxwort did it.}
  '6':
    seen: ['0107']
  '20':
    dead: [Mipi]
  '22':
    dead: {Spratet: Zyxwort did it.}
  '24':
    ruined: ['0507']
  '25':
    looted: ['0506']
  '32':
    gone: {Fitti: Zyxwort did it.}
  '35':
    dead: [Tikim]
  '42':
    searched: [0505/19]
  '49':
    rebuilt: {'0402': Zyxwort did it.}
  '50':
    resolved: [The Firstborn Clause]
  '59':
    cleared: ['0206']
  '66':
    cleared: {0408: Zyxwort did it.}
  '71':
    dead: [Lobock]
  '73':
    heard: ['0502']
  '74':
    cleared: {'0501': Zyxwort did it.}
  '75':
    ruined: ['0202']
  '81':
    searched: ['0403']
  '95':
    resolved: {The General’s Leg: Zyxwort did it.}
  '102':
    heard: ['0202']
  '105':
    looted: ['0105']
  '113':
    resolved: {The Creeping Fire: Zyxwort did it.}
  '135':
    gone: [Chevolim]
  '139':
    ruined: ['0103']
  '143':
    heard: {'0301': Zyxwort did it.}
  '144':
    foiled: [The Lampblack Brigade]
  '145':
    learned: [0508]
  '153':
    foiled: {The Salt Ring: Zyxwort did it.}
  '171':
    resolved: [The Creeping Fire]
  '175':
    met: [The Kindly Aunts]
  '178':
    looted: {'0604': Zyxwort did it.}
  '179':
    met: [Flitins]
  '181':
    seen: ['0302']
  '182':
    met: {Ruddam: Zyxwort did it.}
  '189':
    looted: ['0203']
  '193':
    ruined: ['0404']
  '194':
    looted: {'0207': Zyxwort did it.}
  '197':
    gone: [Tamam]
  '200':
    heard: ['0401']
  '204':
    cleared: {'0204': Zyxwort did it.}
  '216':
    learned: ['0602']
  '222':
    seen: [0108]
  '225':
    learned: {'0502': Zyxwort did it.}
  '227':
    ruined: ['0507']
    met: [Bibet]
  '229':
    met: [The Burnt Tribes]
  '232':
    searched: {0308: Zyxwort did it.}
  '235':
    heard: ['0605']
  '239':
    ruined: ['0402']
    cleared: ['0206']
  '241':
    cleared: {'0104': Zyxwort did it.}
  '244':
    seen: [0408]
  '253':
    dead: [Pockel]
  '259':
    cleared: {'0307': Zyxwort did it.}
  '261':
    ruined: ['0507']
  '263':
    looted: ['0206']
  '269':
    learned: {'0307': Zyxwort did it.}
  '272':
    gone: [Fittimix]
  '274':
    explored: [0107/1, '0602']
  '278':
    looted: {'0303': Zyxwort did it.}
  '281':
    explored: [0107/1]
  '286':
    rebuilt: ['0103']
    explored: ['0603']
  '297':
    rebuilt: {'0504': Zyxwort did it.}
  '299':
    explored: ['0403']
  '300':
    learned: ['0506']
  '302':
    dead: {Rabins: Zyxwort did it.}
  '314':
    explored: ['0206']
  '315':
    dead: [Jitus]
  '320':
    rebuilt: {'0101': Zyxwort did it.}
    ruined: {'0504': Zyxwort did it.}
  '321':
    seen: ['0503']
  '323':
    explored: ['0507']
  '337':
    heard: {'0604': Zyxwort did it.}
  '341':
    looted: ['0103']
  '343':
    resolved: [The Firstborn Clause]
  '349':
    seen: {'0207': Zyxwort did it.}
  '353':
    met: [Stannis]
  '360':
    searched: ['0101']
