# Arms and signs. With `hatched: true`, each tincture is shown by its usual lines or dots in place of its colour.
hatched: false
line: "#2b2119"
tinctures:
  or: "#e2b64b"
  argent: "#fbf6e9"
  gules: "#a8382a"
  azure: "#35608c"
  vert: "#477048"
  purpure: "#6e4072"
  sable: "#3a312b"

# Each charge is drawn in a square from -50 to 50, with y downward. Paths have M, L, Q and Z as in SVG, and `O x y r`
# for a circle.
#   body: closed shapes      bars: lines that are part of the body, by their width
#   gaps: shapes cut out     dark: shapes in the colour of the line      lines: fine lines within
#   mirror: all is repeated from right to left      turns: all is repeated so many times round the middle
charges:
  anchor:
    mirror: true
    body: M0 50 Q14 38 26 32 Q34 27 36 20 L29 20 L42 2 L47 23 L42 21 Q38 36 24 41 Q10 45 0 50 Z M0 50 L0 34 Q18 38 33 25 L30 36 Z
    bars: {8: M0 -32 L0 40, 7: M0 -24 L25 -24, 4: O0 -41 7}
    lines: M19 -27 L19 -21
  arrow:
    mirror: true
    body: M0 -50 Q6 -34 19 -18 L4 -25 L0 -25 Z M0 14 L14 26 L14 50 L0 39 Z
    bars: {5: M0 -30 L0 44}
    lines: M2 16 L2 40 M2 23 L13 33 M2 31 L13 41 M0 -44 L0 -27
  axe:
    body: M6 -36 Q-14 -32 -28 -48 Q-48 -20 -28 6 Q-16 -18 6 -16 L16 -18 L34 -26 L16 -35 Z
    bars: {7: M10 -45 L10 47}
    lines: M-25 -40 Q-39 -20 -25 -2 M5 -35 L5 -17 M15 -35 L15 -18 M7 30 L13 27 M7 36 L13 33 M7 42 L13 39
  bee:
    mirror: true
    body: O0 -28 9 O0 -9 12 M0 0 Q26 16 0 50 Z M8 -14 Q44 -34 49 -14 Q46 0 8 -6 Z M8 -6 Q44 0 38 16 Q26 22 8 -2 Z
    bars: {2.5: M3 -34 Q6 -48 16 -47 M8 -18 L20 -30 L21 -38 M10 14 L22 28 L21 42}
    dark: M0 11 L10 10 L12 16 L0 17 Z M0 24 L12 23 L10 29 L0 30 Z O5 -30 2.5
    lines: M13 -10 L42 -17 M12 -5 L42 -5 M13 -1 L32 12
  bell:
    mirror: true
    body: M0 -36 Q22 -36 23 -10 Q24 16 40 28 L40 35 L0 35 Z O0 41 7
    bars: {5: O0 -41 7}
    lines: M0 28 L39 28 M0 21 L32 21 M0 -17 L22 -17 M0 35 L10 35
  book:
    mirror: true
    body: M0 -26 Q20 -38 42 -30 L42 -24 L49 -24 L49 34 L8 34 L0 38 Z
    lines: M0 -26 L0 30 Q20 19 42 27 L42 -26 M8 -17 Q22 -24 35 -20 M8 -7 Q22 -14 35 -10 M8 3 Q22 -4 35 0 M8 13 Q22 6 35 10
  bull:
    mirror: true
    body: M0 -26 L19 -24 Q24 0 13 22 Q21 44 0 45 Z M14 -26 Q42 -24 34 -50 Q56 -18 19 -14 Z M19 -12 Q34 -17 44 -4 Q30 4 19 -3 Z
    dark: M7 -6 L17 -9 L14 -1 Z O7 33 3
    lines: M0 24 Q8 23 13 27 M6 -3 L5 20 M0 -15 Q6 -12 8 -20 M24 -8 L36 -5
  candle:
    mirror: true
    body: M0 -52 Q15 -30 0 -22 Z M0 -18 L8 -18 L8 18 L20 18 Q16 26 5 27 L8 33 L5 38 Q22 40 28 50 L0 50 Z
    bars: {2: M0 -24 L0 -16, 2.5: M15 -36 L26 -36 M12 -45 L20 -51 M13 -27 L21 -21}
    lines: M0 18 L9 18 M0 27 L5 27 M0 38 L5 38
  cauldron:
    mirror: true
    body: M0 -14 L36 -14 L36 -7 L30 -6 Q50 18 28 34 L33 50 L25 50 L18 38 Q8 41 0 41 Z
    bars: {4: M31 -14 Q30 -46 0 -46}
    lines: M0 -6 L30 -6 M0 15 Q22 15 38 10
  chain:
    bars: {7: O0 -23 21 O-24 20 21 O24 20 21}
  coin:
    turns: 4
    body: O0 0 42
    gaps: M-9 -9 L9 -9 L9 9 L-9 9 Z
    dark: O0 -22 3.5
    lines: O0 0 34
  crescent:
    mirror: true
    body: M0 42 Q40 40 45 0 Q46 -30 15 -43 Q34 -24 28 -4 Q22 16 0 17 Z
  crown:
    mirror: true
    body: M0 -36 L9 -20 L5 -10 Q12 4 19 -6 L23 -20 L27 -4 Q36 0 38 -14 L49 -26 L38 16 L38 32 L0 34 Z O0 -38 5 O23 -23 4 O47 -28 4
    dark: M0 19 L6 24 L0 29 Z O17 24 3 O30 23 2.5
    lines: M0 14 Q22 14 38 14
  cup:
    mirror: true
    body: M0 -44 L34 -44 Q34 -4 5 4 L5 10 Q14 16 5 22 Q6 38 28 42 L28 48 L0 48 Z
    lines: M0 -35 L33 -35 M0 4 L5 4 M0 42 L27 42 M0 -2 L0 -22 M8 -2 Q15 -10 16 -22
  die:
    body: M0 -46 L41 -25 L41 25 L0 47 L-41 25 L-41 -25 Z
    dark: O0 -25 5 O-30 -6 4.5 O-11 26 4.5 O11 28 4.5 O21 11 4.5 O31 -6 4.5
    lines: M-41 -25 L0 -4 L41 -25 M0 -4 L0 47
  drop:
    body: M2 -50 Q-8 -34 -4 -24 Q-8 -10 -22 6 Q-36 26 -20 42 Q0 56 20 42 Q36 24 20 2 Q6 -14 8 -26 Q0 -36 2 -50 Z
    lines: M-17 18 Q-19 34 -5 38
  eagle:
    mirror: true
    body: >-
      M0 -24 L6 -24 L12 -14 Q24 -14 24 -28 Q22 -42 34 -48 L50 -44 L39 -37 L52 -28 L40 -26 L51 -13 L38 -15 L46 2 L33 -6
      L35 11 L25 -2 L23 12 L13 0 L10 14 L22 22 L18 28 L5 22 L6 30 L19 44 L7 41 L0 52 Z
      M0 -22 L3 -34 Q0 -46 9 -47 L16 -45 Q22 -42 20 -35 L16 -39 L11 -37 L9 -20 Z
    bars: {3: M19 24 L30 33 L40 31 M30 33 L37 41 M30 33 L27 42}
    dark: O11 -43 1.5
    lines: M13 -7 Q32 -10 31 -38 M0 -8 L5 -12 M0 2 L6 -3 M0 12 L5 7 M2 28 L6 40
  escallop:
    mirror: true
    body: M0 -42 L20 -42 L17 -28 Q48 -14 47 8 Q48 20 38 22 Q38 34 25 34 Q21 45 9 41 Q4 47 0 46 Z
    lines: M2 -32 L9 40 M5 -32 L25 33 M7 -33 L38 21 M9 -34 L18 -27
  eye:
    mirror: true
    body: M0 -22 Q28 -22 50 4 Q28 27 0 27 Z
    bars: {4: M0 -30 L0 -44 M17 -27 L22 -40 M33 -19 L42 -30}
    dark: O0 2 9
    lines: O0 2 17 M14 -14 Q28 -10 41 4
  fish:
    body: >-
      M-50 4 Q-28 -28 6 -16 Q24 -10 33 -3 L50 -21 Q43 0 50 22 L33 7 Q10 22 -16 20 Q-38 18 -48 9 L-41 6 Z
      M-16 -17 L-2 -34 Q4 -22 18 -11 Z M-12 18 L2 32 L5 16 Z
    dark: O-34 -2 2.8
    lines: M-27 -13 Q-18 2 -27 16 M-13 -9 Q-6 -4 -13 1 Q-6 6 -13 11 M-1 -8 Q6 -3 -1 2 Q6 7 -1 11 M11 -5 Q18 1 11 7
  flame:
    body: >-
      M0 48 Q-34 46 -34 16 Q-32 0 -40 -14 Q-22 -8 -20 6 Q-14 -10 -22 -32 Q-8 -24 -6 -12 Q4 -28 -2 -52 Q22 -34 16 -4
      Q28 -12 27 -28 Q42 -8 35 18 Q32 46 0 48 Z
    lines: M-6 42 Q-22 32 -12 18 Q-8 24 -4 24 Q4 14 2 2 Q22 26 7 42
  garb:
    mirror: true
    body: >-
      M0 -50 L6 -39 L15 -48 L17 -34 L30 -41 L28 -27 L42 -28 L36 -16 L47 -8 L35 -5 L38 7 Q24 -10 12 8 L14 10 L14 17
      L12 18 Q18 34 32 44 Q16 50 0 49 Z
    lines: M0 9 L13 9 M0 17 L13 17 M0 7 L0 -38 M4 7 Q5 -16 13 -36 M7 7 Q12 -14 26 -31 M10 4 Q20 -18 35 -20 M3 19 L6 47 M8 19 L18 45
  hammer:
    body: M-34 -44 L-22 -41 L14 -41 Q34 -38 44 -16 Q28 -26 12 -23 L-22 -23 L-34 -19 Z
    bars: {9: M-2 -46 L-2 46}
    lines: M-22 -41 L-22 -23 M-8 -41 L-8 -23 L4 -23 L4 -41 M-6 26 L2 22 M-6 33 L2 29 M-6 40 L2 36
  hand:
    body: M-18 -6 L25 -6 Q26 20 16 32 L18 48 L-14 48 L-12 32 Q-24 24 -22 10 Z
    bars: {9.5: M-13 0 L-15 -38 M-2 0 L-2 -46 M9 0 L11 -41 M20 2 L24 -28 M-15 22 L-28 8 L-34 -6}
    lines: M-12 37 L16 37 M-14 6 Q-2 12 -2 26 M-6 4 Q8 8 19 4
  heart:
    mirror: true
    body: M0 -22 Q8 -44 28 -39 Q48 -32 43 -8 Q38 12 18 26 Q6 36 0 47 Z
  horn:
    body: M-48 -12 L-43 -16 Q-24 16 6 10 Q24 4 30 -20 L50 -8 Q40 32 0 33 Q-34 30 -48 -12 Z
    bars: {3: M-24 8 L0 -28 L20 2 O-7 -35 7 O7 -35 7}
    lines: M-23 6 L-30 19 M-17 9 L-23 25 M17 4 L28 22 M21 -1 L34 16 M28 -13 L47 0
  horseshoe:
    mirror: true
    body: M0 -46 Q42 -44 42 0 Q40 22 28 36 L35 38 L33 47 L12 43 Q26 20 25 0 Q24 -27 0 -28 Z
    dark: O12 -35 2.4 O28 -21 2.4 O33 -1 2.4 O29 19 2.4
  hourglass:
    mirror: true
    body: M0 -48 L34 -48 L34 -40 L20 -40 Q22 -14 4 0 Q22 14 20 40 L34 40 L34 48 L0 48 Z
    bars: {4: M29 -42 L29 42}
    dark: M0 -18 L12 -18 L0 -3 Z M0 22 L16 37 L0 37 Z
    lines: M0 -40 L20 -40 M0 40 L20 40 M0 0 L0 22
  key:
    body: M0 -46 L-26 -46 L-26 -39 L-17 -39 L-17 -33 L-26 -33 L-26 -20 L-14 -20 L-14 -26 L-8 -26 L-8 -20 L0 -20 Z
    bars: {7: M2 -47 L2 14 M-5 7 L9 7, 5.5: O2 22 7 O-9 32 7 O13 32 7 O2 42 6}
  knot:
    turns: 4
    bars: {6.5: M-16 -16 L16 -16 Q46 -16 42 -34 Q34 -48 22 -40 Q16 -34 16 -16}
    lines: M12 -19 L20 -19 M12 -13 L20 -13
  lily:
    mirror: true
    body: >-
      M0 -52 Q24 -24 5 10 Q12 -22 32 -20 Q50 -14 42 6 Q36 16 26 12 Q34 2 27 -3 Q16 -2 14 11 L19 11 L19 20 L12 20
      Q16 32 26 28 Q24 44 12 36 L5 24 Q12 40 0 51 Z
    lines: M0 11 L15 11 M0 20 L13 20 M0 -34 L0 6
  mask:
    mirror: true
    body: M0 -38 Q20 -38 36 -46 Q44 10 20 36 Q10 48 0 48 Z
    dark: M7 -10 Q16 -22 28 -12 Q18 -5 7 -10 Z M0 22 Q10 22 20 15 Q14 34 0 34 Z
    lines: M5 -20 Q16 -32 29 -22 M4 -12 L7 9 L0 12
  mitre:
    mirror: true
    body: M0 -50 Q38 -22 33 0 L27 28 L0 28 Z M10 26 L20 26 L30 50 L18 50 Z
    dark: O0 -24 3 O0 -8 3 O0 7 3 O17 -4 4
    lines: M0 17 L29 17 M6 -44 L6 17 M10 28 L22 28
  mountain:
    body: M-50 38 L-28 -8 L-19 2 L2 -44 L20 -6 L28 -16 L50 38 Z
    lines: M-10 -18 L-3 -12 L3 -20 L8 -11 L15 -17 M3 -12 L-2 8 L8 24 M-19 2 L-26 24 M20 -6 L28 22
  quill:
    body: M38 -50 Q40 -24 26 -6 L15 -5 L21 2 Q6 22 -20 24 Q-20 0 -4 -18 L0 -10 L2 -24 Q18 -40 38 -50 Z
    bars: {4: M-14 16 L-34 47}
    lines: M-19 23 Q4 -10 32 -42 M-7 7 L9 8 M10 -15 L27 -16 M12 -18 L13 -31 M-8 8 L-9 -7
  raven:
    body: >-
      M-50 -27 L-33 -36 Q-22 -46 -11 -35 Q-6 -22 6 -15 Q28 -2 50 30 L38 28 L42 38 L14 20 Q-14 24 -26 0 Q-33 -12 -32 -24 Z
    bars: {3.5: M-6 16 L-8 40 L-20 44 M-8 40 L0 44 M7 18 L10 32 L6 46 L-4 49 M6 46 L14 48}
    dark: O-25 -32 2.4
    lines: M-10 -16 Q-22 6 30 18 M-4 -4 L28 12 M4 -7 L26 5 M-46 -27 L-33 -29
  rose:
    turns: 5
    body: M0 0 L-21 -28 Q-25 -50 0 -44 Q25 -50 21 -28 Z M18 -31 L29 -41 L24 -26 Z
    dark: O0 -4.5 2
    lines: O0 0 10 M13 -18 L22 -30 M-13 -18 Q-12 -30 0 -25 Q12 -30 13 -18 L6 -8
  scales:
    mirror: true
    body: M16 12 L50 12 Q46 28 33 28 Q20 28 16 12 Z M0 34 Q8 42 20 44 L20 49 L0 49 Z O0 -43 5
    bars: {6: M0 -40 L0 40, 5: M0 -32 Q16 -24 34 -30, 2: M18 12 L33 -28 L48 12}
  serpent:
    body: M-8 -48 Q-26 -52 -36 -38 Q-22 -28 -6 -34 Z M-14 38 Q8 44 24 34 Q34 28 42 38 Q32 34 26 41 Q6 54 -16 48 Z
    bars: {11: M-10 -41 Q24 -42 22 -22 Q20 -10 -2 -4 Q-32 4 -32 22 Q-30 40 -12 43, 2: M-35 -38 L-43 -36 L-48 -40 M-43 -36 L-47 -31}
    dark: O-21 -42 2 O10 -37 1.6 O21 -24 1.6 O8 -8 1.6 O-12 0 1.6 O-29 13 1.6 O-28 33 1.6
  ship:
    mirror: true
    body: M0 20 Q30 20 36 8 L37 -4 L50 -8 Q48 40 22 42 L0 42 Z M0 -34 L27 -34 Q35 -12 25 9 Q12 2 0 4 Z O0 -46 4
    bars: {4: M0 -44 L0 22 M0 -34 L31 -34}
    dark: O8 28 2.6 O22 26 2.6 O34 21 2.6
    lines: M6 -32 Q8 -14 6 3 M17 -32 Q22 -14 17 4 M0 35 Q30 35 41 25
  skull:
    mirror: true
    body: M0 -46 Q38 -44 36 -8 L32 4 Q38 18 21 22 L20 38 Q10 48 0 47 Z
    dark: M6 -6 Q16 -16 27 -6 Q26 8 14 7 Q6 6 6 -6 Z M0 6 L6 19 L0 17 Z
    lines: M0 32 L20 30 M0 25 L0 39 M7 25 L7 38 M14 24 L14 36
  spade:
    mirror: true
    body: M0 4 L22 4 L22 28 Q18 44 0 51 Z
    bars: {7: M0 -30 L0 8, 5: M0 -28 Q14 -34 13 -47 L0 -47}
    lines: M4 4 L0 24 M22 22 Q14 38 0 42
  stag:
    mirror: true
    body: M0 -6 L12 -4 Q17 10 9 28 Q9 48 0 49 Z M11 0 Q22 -10 35 -3 Q26 10 13 8 Z
    bars: {4.2: M6 -4 Q38 -20 35 -49 M14 -9 Q8 -16 8 -25 M25 -17 Q18 -26 19 -37 M31 -25 Q43 -26 47 -36 M34 -37 L27 -47}
    dark: M5 12 L12 9 L10 16 Z M0 39 L5 39 L0 46 Z
    lines: M4 16 L3 35 M17 3 L28 -1
  star:
    turns: 6
    body: M0 0 L-9 -14 Q-10 -26 -2 -32 Q3 -40 0 -52 Q11 -38 6 -28 Q3 -22 9 -14 Z
  sun:
    turns: 8
    body: O0 0 23 M-7 -20 L0 -52 L7 -20 Z M4 -22 Q8 -30 13 -32 Q17 -36 17 -44 Q23 -34 17 -27 L14 -16 Z
    lines: O0 0 21 O0 0 15
  sword:
    mirror: true
    body: M0 -52 L7 -39 L6 18 L0 18 Z O0 45 6.5 O25 23 4.5
    bars: {6.5: M0 20 Q14 19 24 22 M0 20 L0 42}
    lines: M0 -40 L0 14 M0 17 L6 17 M0 29 L3 29 M0 34 L3 34
  tower:
    mirror: true
    body: M0 -46 L6 -46 L6 -37 L14 -37 L14 -46 L29 -46 L29 -28 L21 -20 L23 30 L33 40 L33 48 L0 48 Z
    dark: M0 18 Q10 19 10 32 L10 48 L0 48 Z M0 -14 L2.5 -14 L2.5 4 L0 4 Z
    lines: M0 -28 L28 -28 M0 -20 L21 -20 M8 -8 L21 -8 M8 4 L22 4 M12 16 L22 16 M15 -8 L15 4 M13 30 L23 30 M13 40 L32 40
  tree:
    mirror: true
    body: >-
      O0 -36 14 O18 -31 13 O31 -16 13 O30 1 12 O14 4 11 O0 -12 22
      M0 6 L6 10 Q4 32 14 38 L30 42 L14 44 L18 50 L5 44 L0 50 Z
    lines: M0 22 L0 -26 M0 10 Q8 -2 26 -4 M0 -6 Q8 -18 20 -22 M16 -3 L24 -14 M9 -15 L10 -29
  wheel:
    turns: 8
    body: O0 0 11
    bars: {10: O0 0 40, 5: M0 0 L0 -38}
    dark: O0 0 4 O0 -40 1.6
  wolf:
    body: >-
      M-50 -13 L-47 -20 L-22 -26 Q-16 -34 -4 -35 L6 -52 L13 -34 L22 -46 L24 -26 Q38 -8 36 14 L44 40 L26 30 L22 50 L9 32
      L-4 48 L-6 30 L-22 38 Q-6 16 -12 6 L-36 12 L-42 5 L-18 -6 L-36 -7 L-39 -1 L-42 -8 Z
    dark: M-19 -21 L-8 -26 L-10 -19 Z O-46 -17 3
    lines: M6 -42 L6 -30 M-10 6 Q8 6 12 -10 M20 -6 Q26 6 22 18 M8 12 L6 24

  # The signs that gods' entries give.
  upturned_cup:
    mirror: true
    body: M0 44 L34 44 Q34 4 5 -4 L5 -10 Q14 -16 5 -22 Q6 -38 28 -42 L28 -48 L0 -48 Z
    lines: M0 35 L33 35 M0 -4 L5 -4 M0 -42 L27 -42 M0 2 L0 22 M8 2 Q15 10 16 22
  plaited_straw:
    mirror: true
    body: M0 -50 Q9 -38 0 -22 Z M3 -20 Q8 -40 24 -42 Q22 -26 3 -20 Z
    bars: {8: M0 -18 Q22 -9 0 0 Q22 9 0 18 Q22 27 0 36, 3.5: M0 36 L14 49 M0 36 L0 50}
    lines: M-4 -15 L4 -21 M0 -42 L0 -26 M8 -25 L19 -37
  heel:
    body: >-
      M-30 -46 L6 -46 L6 -6 Q14 8 34 13 Q49 17 48 32 L6 34 L-8 28 L-10 42 Q-26 42 -34 29 Q-37 14 -29 2 Z
    dark: M-34 27 L-8 28 L-10 42 Q-26 42 -34 27 Z
    lines: M-30 -35 L6 -35 M6 28 L47 26 M-8 -4 L6 -6 M-4 5 L12 2
  pebbles:
    mirror: true
    body: M4 6 Q4 -24 24 -26 Q47 -22 48 6 Q46 26 25 26 Q6 26 4 6 Z
    lines: M14 13 Q24 21 38 12
  split_tree:
    mirror: true
    body: O24 -34 14 O36 -18 13 O35 -1 11 O21 -14 14 M0 26 L11 -8 L21 -2 Q9 22 13 36 L28 46 L0 46 Z
    lines: M19 -22 Q25 -17 31 -23 M27 -5 Q32 -1 37 -6 M6 30 L7 41
  finger:
    body: M-20 0 L24 0 Q28 24 16 34 L17 48 L-15 48 L-14 34 Q-26 24 -20 0 Z
    bars: {13: M-13 4 L-13 -43, 11: M0 4 L0 -5 M10 4 L10 -3 M20 8 L20 1 M-17 24 L-28 12 L-24 2}
    dark: M-17 -26 L-17 -43 Q-13 -51 -9 -43 L-9 -29 Z
    lines: M-14 38 L16 38 M-6 -4 L-6 10 M5 -5 L5 12 M15 -2 L15 13 M-20 2 L-16 14
  blank_die:
    body: M0 -46 L41 -25 L41 25 L0 47 L-41 25 L-41 -25 Z
    lines: M-41 -25 L0 -4 L41 -25 M0 -4 L0 47
  leash:
    body: O-2 0 9 O8 13 7
    bars: {5.5: M-20 -14 Q-48 -22 -38 -42 Q-16 -54 -20 -14 Q-12 -2 -2 0 Q10 6 6 20 Q4 34 16 32, 7: O31 32 14}
    lines: M-9 4 L3 -7 M-4 8 L6 -2 M3 17 L12 8
  paw:
    mirror: true
    body: M0 -8 Q18 -8 32 22 Q38 48 14 46 L0 43 Z O13 -32 11.5 O36 -11 11
    dark: M2.5 8 Q14 16 14 30 Q10 37 2.5 34 Z
  lip:
    body: M-48 -8 Q-22 -36 0 -24 Q22 -36 48 -8 Q30 22 0 22 Q-30 22 -48 -8 Z M8 20 L18 18 Q16 30 20 38 Q14 50 7 38 Z
    dark: M-2 -3 L24 -5 Q16 22 20 38 Q14 50 7 38 Q10 16 -2 -3 Z
    lines: M-47 -8 Q-20 -10 0 -3 Q20 -10 47 -8
  shoe:
    body: M-44 -16 Q-26 -4 -6 -22 Q14 2 34 0 Q42 -2 48 -16 Q52 20 14 22 L-14 16 L-18 27 L-42 27 Q-50 4 -44 -16 Z
    dark: O-4 -7 3 O6 1 3
    lines: M-44 14 L-14 10 Q30 22 45 2
  thumb:
    body: M-46 -36 L-30 -36 L-20 -41 L14 -41 L14 6 L-16 8 L-30 0 L-46 0 Z
    bars: {12: M4 -36 L24 -36 M4 -24 L30 -24 M4 -12 L31 -12 M4 0 L28 0, 15: M-14 2 L-2 22 L0 41}
    lines: M8 -30 L29 -30 M8 -18 L34 -18 M8 -6 L33 -6 M-33 -36 L-33 0 M-3 33 L4 33
  corded_wrist:
    body: M-18 -12 L25 -12 Q26 10 16 20 L18 49 L-14 49 L-12 20 Q-24 14 -22 2 Z
    bars: {9.5: M-13 -6 L-15 -39 M-2 -6 L-2 -46 M9 -6 L11 -42 M20 -4 L24 -31 M-15 12 L-28 0 L-34 -13, 4: M16 30 L34 40 M16 30 L36 26}
    dark: M-14 25 L18 25 L18 30 L-14 30 Z M-14 32 L18 32 L18 37 L-14 37 Z
  stain:
    body: O-3 -2 40 O40 36 5.5 O46 22 3
    gaps: O0 -5 31
  closed_eye:
    mirror: true
    body: O0 -18 31 M0 10 L9 12 L16 19 L9 25 L11 50 L0 50 Z
    dark: M0 -13 Q13 -13 23 -24 Q15 -7 0 -7 Z
    lines: M0 -8 L0 1 M9 -9 L12 -1 M17 -15 L22 -8 M0 13 L9 12 M0 25 L9 25
  forked_stick:
    bars: {9: M-2 46 L1 20 L-1 0, 7.5: M-1 0 L-16 -18 L-25 -44 M-1 0 L16 -20 L22 -45, 4: M1 24 L11 17}
    lines: M-1 8 L0 16 M-2 32 L-2 40
  mould:
    turns: 9
    body: O0 -32 12 O13 -35 8 O-6 -48 2.5
    dark: O0 -33 2.5 O11 -31 1.6
  pot_hook:
    body: O21 -24 5.5 O-24 20 5.5
    bars: {8: M21 -24 Q22 -46 2 -46 Q-20 -44 -12 -18 L10 14 Q24 44 -4 46 Q-26 44 -24 20}
  chalk_mark:
    body: M-46 22 Q-20 -14 38 -36 L44 -26 Q-6 -2 -40 30 Z M-20 -34 L-12 -38 Q4 2 26 28 L20 34 Q-6 8 -20 -34 Z O36 40 3
  twig:
    bars:
      7: M-14 47 L-4 14 L2 -10
      5: M2 -10 L12 -46 M-4 14 L20 0 L36 -20 M-1 0 L-20 -18 L-25 -40
      3.5: M20 0 L38 4 M-20 -18 L-38 -20 M6 -26 L-4 -40 M-9 30 L-26 18
  rein:
    mirror: true
    bars: {6: O33 -33 12 M34 -20 Q36 44 0 44, 5: M0 -31 L21 -33}
    body: O0 -31 5
  half_coin:
    body: O0 0 42
    dark: M0 -39 Q37 -37 39 0 Q37 37 0 39 Z
    lines: O0 0 33
  footprint:
    body: M-18 -16 Q0 -30 20 -12 Q26 6 14 24 Q16 50 -3 49 Q-18 44 -10 26 Q-4 12 -14 4 Q-23 -4 -18 -16 Z O-14 -36 9 O2 -37 5.5 O13 -33 5 O22 -26 4.5 O28 -17 4
