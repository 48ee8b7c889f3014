today: 365
days:
  '27':
    dead: {Thurun: Zyxwort did it.}
  '32':
    looted: ['0402']
  '39':
    looted: ['0301']
  '60':
    seen: {'0103': Zyxwort did it.}
  '96':
    heard: ['0601']
  '191':
    met: [The Early Risers]
  '253':
    ruined: {'0203': Zyxwort did it.}
  '305':
    searched: ['0305']
  '322':
    gone: [Fergey]
  '343':
    rebuilt: {'0604': Zyxwort did it.}
