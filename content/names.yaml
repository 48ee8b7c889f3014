# The sounds from which names are made. The tongues are invented for Gazetteer and come from no source.
#
# A name is a start, sometimes a middle, and an ending from `places` or `people`; or else a terrain's root and one of
# the `suffixes`. Within a tongue, either every start and middle ends in a consonant and every middle and ending
# begins with a vowel, or the other way about, so that any join can be said. `old` tongues are no longer spoken.
# A tongue with `climates` is rolled only in those. Give a tongue many first letters: they tell its names apart.
# When a tongue's starts are used up, its names borrow those of the region's other tongues.
tongues:
  hearth:  # blunt and homely
    old: false
    climates: [cold, mild]
    starts: [Bram, Dob, Wend, Hod, Tam, Gad, Marl, Ned, Pell, Wat, Cob, Dunn, Hal, Jess, Orr, Perr, Rudd, Tolm, Wilm, Bart, Emm, Garr, Hebb, Lamm, Medd, Norr, Osm, Stann, Tudd, Yarr, Alf, Bick, Crow, Edg, Fenn, Gos, Hux, Ibb, Jud, Kemp, Lud, Mugg, Nutt, Odd, Pudd, Quill, Rand, Sedg, Thew, Udd, Vick, Whit, Ald, Blund, Cuth, Frem, Godr, Spurl, Stubb, Abb, Agn, Amb, Ann, Arn, Ashb, Babb, Benn, Bod, Buck, Bunn, Catt, Chad, Chid, Clem, Cress, Dabn, Denn, Digg, Drew, Eb, Eldr, Farth, Fitch, Flax, Fodd, Gibb, Glad, Grist, Gudg, Hick, Inkl, Jabb, Joll, Kett, Kidd, Lark, Lett, Lovd, Mald, Mill, Mott, Nabb, Nibb, Oak, Ott, Padd, Pick, Plumm, Popp, Ridl, Robb, Sall, Shadd, Sibb, Smedl, Snell, Sukk, Swann, Tebb, Tibb, Trott, Twigg, Wigg]
    middles: [er, el, en, am, il, ow, et, im]
    places: [ock, ing, ery, ot, ish, age, ald, ern, oe, ance, idge, ith, owen, und, ast, ingle]
    people: [et, in, ow, ic, a, ery, ald, is, ot, en, ie, "on", am, ett, ol, ace]
    suffixes: [wick, ton, ham, stead, cote, worth, field, bury, stow, ley]
  lilt:  # liquid and light
    old: false
    starts: [Ael, Lil, Il, Ell, Mel, Sel, Nim, Lir, Yll, Fael, Lian, Mir, Eil, Leth, Syl, Thel, Ior, Lael, Nel, Riel, Aul, Ithel, Hael, Lym, Niel, Oel, Rhil, Sael, Vael, Wyl, Aub, Bel, Cael, Dael, Ev, Flor, Gael, Hyl, Isol, Jael, Kael, Lorn, Maev, Niam, Orl, Per, Quen, Ros, Sian, Tael, Un, Ver, Wen, Ys, Aer, Bri, Cel, Elw, Fion, Glim, Alis, Amar, Anw, Avl, Calis, Ceir, Clael, Corl, Cyl, Delw, Dil, Eir, Emel, Eol, Erl, Fal, Fenn, Fyr, Gil, Gwael, Hel, Hir, Ian, Idr, Inn, Jess, Jol, Kiel, Kyl, Leir, Liss, Loel, Luth, Myr, Nael, Nol, Nyl, Olw, Oth, Pael, Phael, Quill, Rael, Rhael, Ryl, Sil, Sor, Tir, Tul, Ul, Vel, Vir, Wael, Wil, Yael, Yv]
    middles: [il, ar, en, ow, ith, am, es, ev]
    places: [ienne, oria, aine, essa, une, ithe, avel, ome, ara, eth, owe, iel, enna, yse, arre, ovie]
    people: [ia, ien, ae, io, ys, owen, ai, ene, ath, ian, ette, ir, ea, is, ori, yn]
    suffixes: [lea, dell, vale, mere, well, dene, leigh, glen, brook, field]
  crag:  # hard and clipped
    old: false
    starts: [Krag, Drok, Gorm, Brak, Skar, Torg, Grud, Karn, Durg, Hrod, Brod, Vrak, Gark, Darg, Korb, Thrag, Gord, Krod, Borg, Drud, Skog, Targ, Urd, Grond, Kord, Brug, Harg, Strak, Orb, Zarg, Azg, Bulg, Dhom, Ekr, Fark, Ghaz, Hulk, Irg, Jurg, Khal, Lokt, Murg, Nazd, Ogr, Pragd, Rukh, Snag, Tusk, Ulg, Vorb, Wrag, Yurg, Zund, Bazr, Dvalg, Frek, Gnash, Molk, Norg, Arg, Balg, Berk, Blag, Blod, Dakk, Dolg, Drag, Dwarg, Erg, Folg, Frok, Gald, Glod, Gnurl, Gunt, Hakk, Holg, Hrag, Hurg, Ikk, Jarg, Jolk, Kazd, Kelg, Klag, Knur, Kurg, Larg, Lurg, Marg, Mekt, Nurg, Olg, Ork, Parg, Porg, Ragd, Rogg, Skul, Slog, Smag, Sturg, Svarg, Tolg, Trog, Ugr, Varg, Vulk, Warg, Yarg, Zorg]
    middles: [ad, or, un, ar, om, ul, ek, an]
    places: [ak, um, oth, und, ar, ath, orn, uk, az, ald, ur, ost, arn, od, enk, ulm]
    people: [a, i, ek, un, ur, im, ath, o, ik, an, ul, ara, ok, ir, esk, ot]
    suffixes: [hold, gard, fell, scaur, gate, ward, ridge, keep, wall, mark]
  hush:  # whispered
    old: false
    starts: [Shes, Sivv, Ish, Ash, Sesh, Thess, Hesh, Sull, Yash, Shal, Ess, Saph, Sheth, Iss, Osh, Heph, Shim, Thash, Seth, Shar, Oss, Heth, Shen, Yesh, Soth, Fesh, Shev, Nesh, Siph, Vash, Aph, Belsh, Chas, Dash, Eph, Fath, Ghes, Hus, Ith, Jesh, Kesh, Lish, Mish, Nath, Oph, Pash, Rush, Swith, Tash, Ush, Vesp, Whis, Yith, Zeph, Lath, Mesh, Niss, Roth, Suth, Wash, Alsh, Ansh, Besh, Bish, Cesh, Dosh, Dush, Eth, Elsh, Fash, Fiss, Fush, Gish, Hoph, Ilsh, Iph, Jash, Kash, Lesh, Losh, Lush, Mash, Moth, Nosh, Nuph, Oth, Pesh, Resh, Riph, Siss, Soph, Swash, Tesh, Tiph, Uph, Veth, Vish, Wesh, Yosh, Zash, Zith]
    middles: [ar, el, im, an, ur, ev, al, en]
    places: [eth, ira, aph, ul, ane, oom, ai, eph, oth, ava, une, ael, esse, ath, ora, iv]
    people: [a, i, ai, eh, ef, im, een, ur, el, ia, iah, eva, ann, il, ui, em]
    suffixes: [shaw, haven, side, hurst, holme, ness, house, wash, wick, hythe]
  drum:  # open syllables, round and nasal
    old: false
    climates: [mild, hot]
    starts: [Bo, Ma, Du, Gi, Nu, Ba, Mo, Da, Gu, O, Lu, Wa, Jo, Ko, Ta, Yo, Ru, Ha, Zu, Olo, Ama, Ubo, Ido, Ega, Bwa, Dwa, Gwa, Ye, Be, Ne, Ade, Chi, Dju, Efu, Fa, Gbo, Hu, Iko, Ju, Kwe, Lo, Mfu, Nya, Oku, Pe, Sa, Tu, Uje, Vu, We, Yu, Za, Ayo, Bi, Di, Fo, Ki, Si, Tse, Obi]
    middles: [la, ro, ni, wa, le, ru, me, ye]
    places: [mbara, ndo, nga, mbe, ndal, lund, mbol, ndu, ngor, rumb, wan, ndara, ngale, loom, mbri, ndem]
    people: [mba, nde, ngi, bel, du, wen, lo, mi, nda, ram, yo, dai, lem, ndi, run, nu]
    suffixes: [moot, yard, fold, ham, down, combe, bourne, low, mound, ground]
  tick:  # quick and small
    old: false
    starts: [Tik, Pim, Kit, Chir, Pel, Chev, Quip, Skit, Zik, Kirt, Nik, Vit, Wik, Fitt, Jit, Trisk, Plik, Bib, Dab, Fid, Gim, Hob, Jink, Lick, Mip, Nab, Pock, Quib, Rick, Snip, Tod, Wisp, Yip, Zib, Blink, Crim, Dop, Flit, Grig, Mott, Nud, Prin, Scut, Spig, Twil, Umb, Vex, Chuff, Dodd, Fizz, Gad, Huck, Lob, Midg, Nim, Rab, Sprat, Wren, Bick, Bott, Brill, Bunt, Cadd, Clip, Cott, Cudd, Dimp, Dib, Drib, Fadd, Fenk, Frib, Fudd, Gidd, Glint, Gobb, Hibb, Higg, Jabb, Jibb, Jott, Kebb, Kibb, Klick, Lemm, Lupp, Mabb, Mink, Mump, Nett, Nipp, Nogg, Patt, Pidd, Pugg, Ribb, Rudd, Sipp, Smidg, Squib, Stipp, Swib, Tadd, Tupp, Vim, Wabb, Yapp]
    middles: [ab, ol, ud, ar, il, en, at, im]
    places: [ati, ebby, ula, itz, ett, isca, ako, ix, anet, ock, iri, ota, ani, um, ins, alt]
    people: [i, o, et, ock, ee, a, ix, us, ins, u, el, eni, ao, ub, "on", im]
    suffixes: [nook, croft, cot, wick, stile, hatch, end, thorp, sett, green]
  court:  # stately
    old: false
    starts: [Val, Cast, Aur, Luc, Sev, Oct, Flor, Corv, Marc, Tert, Vesp, Clar, Hon, Jov, Max, Prosp, Quint, Sab, Tib, Urs, Ambr, Cael, Dec, Fab, Grat, Hadr, Laur, Pell, Ser, Vig, Aem, Balb, Cyr, Dom, Eug, Fulv, Gall, Hor, Ign, Jul, Liv, Merc, Nerv, Ovid, Pomp, Reg, Sept, Tac, Ulp, Vir, Ant, Bened, Const, Drus, Fel, Just, Luper, Mod, Rufin, Silv, Acc, Adr, Alb, Apr, Aqu, Arr, Att, Aug, Av, Brut, Cam, Cels, Cinn, Cresc, Dar, Div, Don, Eg, Em, Enn, Faust, Fest, Firm, Front, Gem, Germ, Helv, Hil, Jan, Jun, Lael, Lent, Long, Magn, Mess, Min, Mun, Nat, Nov, Numer, Op, Pac, Petr, Plac, Publ, Rem, Rom, Rust, Sat, Scip, Sulp, Tull, Ven, Vit, Vol]
    middles: [er, ill, or, an, ent, in, av, ol]
    places: [ium, entia, ona, arum, aris, ence, ades, ova, estra, atre, ica, osse, antine, ery, ano, essa]
    people: [ian, ine, io, ia, ent, or, ane, elle, is, ance, ara, ec, ius, etta, and, ey]
    suffixes: [court, hall, cross, march, grange, gate, close, chase, mount, bury]
  burr:  # slow and rolling
    old: false
    climates: [cold, mild]
    starts: [Orm, Murr, Worl, Durr, Morl, Lorr, Garr, Bor, Mord, Norl, Dorm, Urr, Thur, Wur, Corr, Forr, Hurr, Jor, Lurm, Mour, Nor, Rorm, Sorl, Torr, Vorm, Yor, Bourl, Gorr, Dour, Owr, Ard, Brog, Cull, Donn, Eoch, Farr, Glenn, Howl, Inn, Kerr, Lach, Mung, Nev, Ogil, Padr, Quarr, Ruar, Strach, Tull, Uist, Varr, Whal, Bann, Craig, Dug, Ferg, Gow, Keir, Lenn, Muir, Aird, Aul, Barr, Blair, Brann, Burl, Cairn, Carr, Clun, Darr, Drumm, Dunn, Eld, Err, Firr, Frew, Gall, Girv, Grann, Hamm, Herr, Irv, Jarr, Kinn, Kirr, Knowl, Larr, Loch, Marr, Mell, Moir, Nairn, Orl, Parr, Perr, Rann, Ross, Scull, Sharr, Skerr, Spurr, Tarr, Tirr, Urq, Warr, Wirr, Yarl]
    middles: [ar, om, ul, en, eg, ad, ev, il]
    places: [ough, ock, ow, ach, oon, an, agh, um, ay, olm, oyle, oude, ogan, ane, och, ulla]
    people: [o, an, ag, oe, ach, un, ie, ogh, el, ey, a, od, yn, ull, en, oy]
    suffixes: [borough, thorpe, garth, toft, thwaite, by, barn, byre, fold, lode]
  zephyr:  # bright and buzzing
    old: false
    climates: [mild, hot]
    starts: [Zar, Az, Jaz, Zel, Vez, Iz, Zan, Raz, Zev, Taz, Kaz, Ez, Zim, Jev, Maz, Zor, Daz, Yez, Zaf, Bez, Oz, Zul, Jal, Fez, Haz, Zed, Vaz, Uz, Zab, Jez, Ab, Bash, Dar, Emr, Far, Ghal, Hus, Ibr, Kam, Lat, Mir, Nad, Om, Parv, Qas, Rash, Sab, Tam, Um, Vash, Waj, Yas, Bah, Dil, Fir, Gul, Idr, Khur, Nur, Sul, Adh, Afz, Akr, Alz, Amr, Anz, Arz, Asf, Ayd, Baz, Bul, Dab, Dez, Dun, Elz, Esf, Faz, Fuz, Gaz, Ghiz, Hab, Hij, Hur, Ilz, Ism, Jam, Jib, Jub, Kar, Kez, Kul, Laz, Lub, Mah, Meh, Muz, Naz, Niz, Nuz, Paz, Qad, Qub, Rez, Riz, Ruz, Saf, Shaz, Siz, Suh, Tab, Tez, Tur, Waz, Yaz, Zah, Zig, Zub]
    middles: [ar, ir, am, al, en, ab, ad, ul]
    places: [and, ira, oun, ar, ahl, een, ad, ara, ir, ana, esh, oor, aq, ime, ande, ayd]
    people: [a, im, ir, ah, el, ia, an, i, eed, ou, ar, ina, af, eh, un, ai]
    suffixes: [well, market, rest, halt, post, spire, gate, cross, hold, wall]
  isle:  # open syllables, airy
    old: false
    climates: [mild, hot]
    starts: [Kau, Lo, Hai, Mau, Te, Noa, Pa, Wai, Ki, Hu, Lei, Ra, Tau, Ne, Pe, Ahi, Ela, Ino, Oa, Ulu, Fa, Hea, Kea, Li, Mai, Na, Rei, Tia, Ve, Wi, Aka, Eho, Fe, Hono, Iwa, Ko, La, Mo, Ngai, Ohe, Pua, Ro, Su, To, Uma, Va, Wha, Ape, Eru, Ha, Ika, Ku, Lu, Me, Ni, Ori, Po, Ru, Ta, Vi]
    middles: [la, ni, he, ri, ma, te, lu, va]
    places: [loa, nui, lani, hara, moa, kai, rua, vai, tane, lea, pali, noe, huna, wela, mara, tiri]
    people: [lo, ni, hea, mi, ru, kei, lia, "no", vi, wen, hu, ne, rai, lu, nei, ko]
    suffixes: [haven, lee, holm, green, grove, lodge, ey, side, bank, stead]
  frost:  # cold and angular
    old: false
    climates: [cold, mild]
    starts: [Skel, Hald, Vig, Svan, Eyr, Thrym, Ulf, Sig, Ing, Ask, Bryn, Ketil, Rav, Sten, Tyr, Varn, Yng, Frod, Grim, Hild, Isk, Jarn, Kol, Leif, Nyal, Orv, Ragn, Snor, Tov, Skald, Arn, Bjarn, Dag, Eir, Finn, Gunn, Hrafn, Iv, Jor, Kjell, Lodd, Magn, Njord, Odd, Ran, Sol, Thor, Ull, Vald, Yrs, Alv, Berg, Dyr, Eg, Geir, Helg, Kar, Mod, Run, Stur, Agn, Asg, Atl, Aud, Bald, Birg, Bolv, Botv, Dal, Dreng, Eld, Ein, Erl, Falk, Fjol, Flos, Frey, Gaut, Gest, Gisl, Glum, Gorm, Gyd, Hak, Hemm, Hjal, Holm, Hrol, Jomf, Jut, Knut, Kveld, Lagm, Ljot, Mund, Nar, Nok, Olv, Osp, Ott, Reid, Rol, Rurik, Saem, Sind, Sjur, Snaeb, Styr, Tann, Tjod, Trygg, Unn, Vest, Vik]
    middles: [ar, en, ev, ald, ir, ul, is, und]
    places: [evik, ey, a, und, ast, ing, eim, ald, isk, oy, ungar, avn, ett, olt, or, esse]
    people: [a, i, ar, id, ulf, un, e, ild, ir, eif, orn, is, "y", ald, ur, en]
    suffixes: [by, garth, stead, holm, hall, shaw, dale, gill, toft, wark]
  weald:  # soft clusters
    old: false
    climates: [cold, mild]
    starts: [Gwen, Pen, Tref, Cad, Bryth, Myrd, Rhod, Gwyl, Dyf, Mab, Cer, Tal, Aber, Bled, Cyn, Dwyn, Eth, Glyn, Hyw, Ith, Lyw, Mad, Nyth, Pryd, Rhyn, Teg, Wyn, Ystr, Crid, Bev, Arw, Bran, Cul, Del, Eir, Ffion, Gar, Hef, Id, Llyr, Morg, Nim, Ow, Pad, Rhys, Sion, Taf, Ur, Vych, Yor, An, Bed, Cled, Em, Gor, Lleu, Meir, Ol, Sul, Tud, Aed, Alw, Amr, Aur, Bal, Ber, Blod, Cam, Ceid, Col, Creidd, Daf, Der, Dil, Dyl, Edr, Elg, Eur, Fych, Geth, Gof, Gronw, Gwal, Hael, Hedd, Heil, Iest, Ifor, Ior, Llin, Lowr, Mael, Merf, Myf, Nest, Nudd, Olw, Pedr, Pow, Rhian, Sel, Ser, Sian, Tan, Tew, Tyd, Wen, Ynyr, Ysg]
    middles: [er, an, ed, ol, ar, yn, eg, ow]
    places: [yd, ant, ach, eth, oth, enny, arth, ion, ow, ack, yth, ellan, ig, orra, ys, avon]
    people: [yn, "y", eth, oc, an, ys, or, ed, ith, og, en, ec, ian, ol, a, ael]
    suffixes: [combe, den, hurst, glade, ley, cote, wood, fold, hope, holt]
  loom:  # open syllables, even and spare
    old: false
    starts: [Sei, Mi, To, Ke, Ya, Ri, Cho, Ha, Ji, "No", Sa, Su, Me, Ko, Shu, Ai, Ise, Omi, Ume, Eki, Da, Fe, Ge, Hi, Kio, Mu, Re, So, Ze, Yu, Aka, Be, Chi, Do, Ena, Fu, Go, Ho, Ita, Ju, Ka, Ma, Na, Oke, Pe, Ro, Ta, Uta, Wa, Yo, Zu, Aso, Bu, Emi, Ga, Ki, Mo, Ni, Shi, Tsu]
    middles: [ra, mi, "no", sa, to, re, na, ve]
    places: [shen, dan, kei, rin, zan, sho, tai, men, dori, sen, ven, jin, mai, rath, zen, kora]
    people: [ko, ren, mi, ji, ne, sa, lin, to, yo, ri, shi, ven, dai, ra, nen, va]
    suffixes: [gate, row, garth, bank, house, field, well, hill, stow, dale]
  brass:  # thick clusters
    old: false
    climates: [cold, mild]
    starts: [Vlad, Zdar, Brez, Drav, Kras, Mozd, Plov, Strel, Zvon, Grab, Dvor, Brel, Chern, Drag, Grod, Jar, Kost, Lub, Mil, Prav, Rad, Smol, Stol, Tver, Vel, Vrel, Zlat, Brod, Kvet, Svet, Andr, Bog, Cvet, Dob, Evg, Fed, Gor, Hal, Igr, Jel, Kir, Lesh, Nev, Ost, Pol, Rost, Sved, Tom, Ulad, Vuk, Yar, Zhel, Blag, Dush, Krev, Mor, Ned, Stan, Zor, Bel, Bist, Bor, Bud, Czern, Dal, Dem, Div, Dmitr, Dren, Dubr, Gal, Glad, Gniev, Gvozd, Hrad, Hvez, Ilj, Jask, Jez, Kal, Klim, Knez, Koz, Kuzm, Lad, Lis, Lyud, Mar, Med, Mst, Nad, Nik, Obr, Olesh, Orl, Pav, Pered, Rat, Rus, Sob, Sul, Tat, Tich, Tug, Vas, Vit, Voj, Vysh, Zab, Zbig, Zim]
    middles: [om, ov, il, el, ar, ut, ir, en]
    places: [ova, itz, esk, ets, ava, in, ow, ica, orod, any, ost, ech, ina, ok, evo, usk]
    people: [ek, a, iko, ush, ic, ia, en, osh, ita, an, ir, enka, o, il, ov, eta]
    suffixes: [mill, burg, tower, fort, stoke, ton, yard, gate, hall, bury]
  titan:  # vast and booming
    old: true
    starts: [Om, Akh, Nabb, Zigg, Ereb, Hamm, Tham, Bahr, Kesh, Ugar, Marr, Sarg, Tamm, Ull, Ebl, Hatt, Khor, Mogg, Obb, Shum, Zamm, Enk, Dagg, Belsh, Gozz, Irk, Jabb, Kudd, Lugg, Pazz, Qarn, Rimm, Sipp, Tukk, Vorg, Yamm, Azz, Drub, Esk, Ghul, Ishk, Mekk, Nuzz, Orrad, Zur]
    middles: [ur, am, ad, ush, ab, ul, ar, "on"]
    places: [uk, ash, oth, ad, um, ippa, ath, ool, umma, akh, "on", esh, ud, abar, unna, ug]
    people: [u, ash, "on", al, ezar, um, at, ug, il, esh, ani, uk, ath, ur, ammu, od]
    suffixes: [throne, vault, tomb, pillar, gate, hold, crown, altar, stair, wall]
  glass:  # thin and learned
    old: true
    starts: [Xan, Phyr, Thal, Kyr, Ix, Pyth, Chrys, Xer, Hyl, Myx, Onyx, Phaed, Rhax, Styr, Zeph, Aeg, Cal, Dyr, Erx, Glauc, Hex, Ion, Mnem, Orph, Scyl, Alc, Bry, Cten, Del, Eud, Galat, Ister, Kleb, Lamp, Melan, Neph, Oph, Pter, Sphen, Tel, Theod, Cyth, Andr, Leuc, Pras]
    middles: [an, er, om, ith, al, ep, ar, "on"]
    places: [os, ys, eon, ope, ion, ene, ax, aea, ypse, ithos, ekt, yra, antis, ode, eum, ace]
    people: [es, e, "on", is, eus, ia, ander, ope, yx, as, ione, o, ys, ache, or, ea]
    suffixes: [spire, hall, dome, arch, court, tower, column, gate, mount, ward]
  barrow:  # open syllables, hollow and mournful
    old: true
    starts: [Oro, Bele, Cairu, Dhu, Esko, Fyre, Ghau, Hethe, Ildu, Kelo, Lau, Mora, Nethe, Ondu, Pelu, Rhu, Sko, Thau, Ulo, Vane, Wyre, Yse, Arra, Bru, Dola, Gwae, Ivo, Sele, Tene, Crae, Aske, Brae, Cwe, Drea, Elu, Fea, Grie, Hro, Isca, Kno, Myrre, Sorro, Tyre, Vre, Wae]
    middles: [lo, ma, ru, "no", wa, he, lu, ro]
    places: [moth, wen, rum, loth, nor, mur, lun, wold, hom, gol, dreth, vash, skar, thra, dun, mire, bryn, cairn, gast, sael]
    people: [mah, lo, ne, ru, th, wa, mel, lu, ra, noth, ha, lom, nu, rel, mu, wen]
    suffixes: [howe, grave, henge, mound, low, hill, gate, stead, law, knowe]

# {name} is an invented word. In `namesake`, {place} is the name that two landmarks share.
name_forms:
  region: ["The {name} March", "The {name} Reach", "The Wilds of {name}", "The {name} Marches", "The {name} Country", "The Bounds of {name}", "The {name} Frontier", "Outer {name}", "The {name} Hinterland", "The Lands of {name}", "Farther {name}", "The {name} Pale", "Old {name}", "The {name} Borders"]
  river: ["The {name}", "The {name} Water", "The {name} River", "The White {name}", "The Black {name}", "The {name} Run"]
  sea: ["The {name} Sea", "The Sea of {name}", "The Gulf of {name}", "The {name} Main", "The {name} Sound"]
  pantheon: ["The {name} Host", "The Court of {name}", "The House of {name}", "The Children of {name}", "The {name} Powers", "The Line of {name}", "The {name} Kindred", "The Thrones of {name}"]
  namesake: ["{place} of {name}", "{place} at {name}", "{place} by {name}", "{place} near {name}"]

# Endings that a reader would not expect in the name of someone whom the row calls he, or she.
unlikely_endings:
  he: [a, ette, elle, ine, ene, ild, iah, een, wen]
  she: [o, us, ulf, ian, ek, ic, ik, ov, od, ok, orn, or, ald, und, ram, bel, ec, oc]

# No invented name may hold any of these. A space stands for the beginning or the end of the name, so " done " bars
# only that word, which would not be read as a name.
unsayable: [anal, anus, arse, asshole, babel, balls, bastard, bitch, bollo, boner, boob, bugger, buttock, chink, clit, cock, coon, crap, cum, cunt, dago, damn, darki, dick, dike, dildo, dong, dyke, fag, fanny, fart, feck, fuck, fuk, gay, gimp, gook, grimy, gyp, hitler, hollywood, homo, honk, horny, jap, jew, jihad, jism, jiz, kaffir, kike, kkk, kock, kok, koon, kum, kunt, labia, lesb, milf, moron, nazi, negr, nigg, niger, nonce, nude, orgy, paki, pedo, penis, pikey, piss, poop, porn, prick, pube, puss, queer, rape, rectum, retard, sambo, satan, scrot, semen, sex, shag, shit, slag, slave, slut, smeg, sodom, sperm, spick, spunk, tits, titt, tosser, turd, twat, urin, vagin, vomit, vulv, wank, whore, wog, wop,
  " abbot ", " accent ", " any ", " baled ", " barrel ", " barren ", " bezel ", " chosen ", " cotton ",
  " crescent ", " cresset ", " decades ", " decent ", " done ", " donor ", " dozen ", " dunno ", " edging ", " gala ",
  " gallery ", " galley ", " gobbet ", " gone ", " gored ", " halo ", " hammock ", " hexes ", " honey ", " idol ",
  " laden ", " lane ", " line ", " livery ", " lone ", " mane ", " marrow ", " medic ", " milita ", " millet ",
  " milling ", " minor ", " motto ", " nervine ", " nested ", " nine ", " none ", " nutting ", " orrery ",
  " padding ", " paddock ", " pane ", " pellet ", " picket ", " picketing ", " pocket ", " popping ", " pudding ",
  " python ", " quarrel ", " ribbon ", " risen ", " robbery ", " robbing ", " rune ", " sandal ", " sane ",
  " shine ", " silo ", " silvery ", " slogan ", " snore ", " snoring ", " sole ", " tone ", " trotting ",
  " tureen ", " vane ", " vine ", " whiten ", " wiki ", " wine "]
