# Who takes over when a ruler dies or leaves. A row must suit either, and does not name the old ruler.
successors:
  - when: lone
    who: "new tenant"
    text: "**{person}** found the door open and the fire laid, and has stayed. Callers are asked whether they know how anything here works."
  - when: lone
    who: "distant cousin"
    text: "A cousin, **{person}**, has come to sell up, and will take any fair offer for the place or for help with what is in the cellar."
  - when: anarchy, not lone
    who: "settler of quarrels"
    text: "People now take their quarrels to **{person}**, who has been stabbed for one verdict, and wants a guard for the next."
  - when: anarchy, not lone
    who: "holder of the keys"
    text: "**{person}** picked up a dropped ring of keys, and is treated as being in charge. Half of the locks have yet to be found."
  - when: anarchy, not lone
    who: "would-be chief"
    text: "**{person}** has begun giving orders, to see what happens. So far nothing has, and armed strangers could tip it either way."
  - when: anarchy, not lone
    who: "ringer of the bell"
    text: "Meetings are now called by **{person}**, who owns the only bell, and rings it for anyone with news or a complaint."
  - when: imposed, not lone
    who: "acting governor"
    text: "The clerk **{person}** governs until a replacement is sent, and pays well to have the letter that asks for one go astray."
  - when: imposed, not lone
    who: "new governor"
    creature: veteran
    text: "**{person}** has been sent with a sealed commission and orders to find out what went wrong. Every stranger is questioned twice."
  - when: imposed, not lone
    who: "tax farmer"
    text: "The post has been sold to **{person}**, who has one year to earn back the price, and has put a toll on the well."
  - when: imposed, not lone
    who: "local deputy"
    text: "**{person}**, born here, now governs for the overlord, and is trusted by neither side. Outsiders are hired to carry messages."
  - when: being, not lone
    who: "keeper of the empty seat"
    text: "**{person}**, who used to bring the meals, gives orders from beside the empty seat, and wants something impressive found to sit in it."
  - when: being, not lone
    who: "interpreter"
    text: "The interpreter **{person}** goes on passing down decrees, and says that they now come in dreams. Those who doubt it are named in the next."
  - when: being, not lone
    who: "regent"
    text: "**{person}** is regent until the old power returns, and keeps its tribute piling up in a locked barn that everyone has begun to look at."
  - when: being, not lone
    who: "first free speaker"
    text: "Nobody here has ever made a decision. **{person}** made the first, now rules, and begs every visitor for advice."
  - when: theocracy, not lone
    who: "chosen by lot"
    creature: acolytes
    text: "The sacred lots fell on **{person}**, who swept the shrine. The senior clergy obey, and are looking for a way to draw again."
  - when: theocracy, not lone
    who: "reforming priest"
    creature: priest
    text: "**{person}** holds the holy office now, and has declared forty days of fasting. Food sells at double price after dark."
  - when: theocracy, not lone
    who: "keeper of the vigil"
    creature: priest
    text: "**{person}** rules until the god sends a sign, and will reward any traveller who has seen something that could be one."
  - when: theocracy, not lone
    who: "recalled hermit"
    creature: hermit
    text: "The hermit **{person}** was fetched down to rule against all protest, and judges every case quickly, so as to get back."
  - when: tyranny, not lone
    who: "captain of the guard"
    creature: veteran
    text: "**{person}**, who led the guard, took the seat within the hour, sleeps in armour, and hires only strangers to stand watch."
  - when: tyranny, not lone
    who: "former jailer"
    creature: guard
    text: "The jailer **{person}** opened the cells and was carried to power by those inside. The cells are filling again."
  - when: tyranny, not lone
    who: "keeper of the lists"
    text: "**{person}** kept the lists of who said what, and rules by having read them. Nobody knows where they are hidden."
  - when: tyranny, not lone
    who: "food taster"
    text: "The food taster **{person}** was nearest to the chair, rules in terror of being found out, and knows which of the cooks did it."
  - when: oligarchy, not lone
    who: "largest creditor"
    text: "**{person}** bought up the debts of the other families and now speaks for all of them. They would each pay to see the ledger burn."
  - when: oligarchy, not lone
    who: "compromise"
    text: "The great households have settled on **{person}**, whom each believes that it controls. All of them are wrong."
  - when: oligarchy, not lone
    who: "young heir"
    text: "The vacant share has gone to **{person}**, who is nineteen, holds the casting vote, and has had two threats and a proposal of marriage."
  - when: oligarchy, not lone
    who: "executor"
    text: "**{person}** runs things while the lawyers divide the estate, and needs a missing witness fetched before the quarter day."
  - when: absolute, not lone
    who: "child sovereign"
    creature: commoner
    text: "**{person}**, aged nine, now has the crown. Three guardians compete to be the last to speak before bedtime."
  - when: absolute, not lone
    who: "returned exile"
    creature: noble
    text: "**{person}** has come back from exile to take the throne, with a list of those who cheered at the banishment."
  - when: absolute, not lone
    who: "long-waiting heir"
    creature: noble
    text: "**{person}** waited forty years to rule, and is settling forty years of scores. Riders are wanted to carry the warrants."
  - when: absolute, not lone
    who: "doubtful claimant"
    creature: noble
    text: "**{person}** rules on the strength of a birthmark, and the tattooist has gone into hiding."
  - when: feudal, not lone
    who: "new liege"
    creature: knight
    text: "**{person}** has inherited the fief and its debts. Two vassals have not come to swear, and someone must go and ask why."
  - when: feudal, not lone
    who: "steward"
    text: "The steward **{person}** holds the fief for an heir who is away at the wars, and offers a horse for sure news, good or bad."
  - when: feudal, not lone
    who: "younger child"
    creature: noble
    text: "**{person}** was taken out of a cloister to hold the fief, cannot ride, and wants a champion before the neighbours hear of it."
  - when: factions, not lone
    who: "leader of the other party"
    text: "The other party is in, under **{person}**, and the losers are burying their silver. Contracts made before the change are void."
  - when: factions, not lone
    who: "go-between"
    text: "**{person}** belongs to no party and so has been given the chair. Nothing passes without a gift to each side."
  - when: factions, not lone
    who: "turncoat"
    text: "**{person}** changed sides on the right night and now leads. Both parties want to know what was promised, and to whom."
  - when: democracy, not lone
    who: "winner by one vote"
    text: "**{person}** won the election by one vote, cast by a traveller who has moved on. The losers want that traveller found."
  - when: democracy, not lone
    who: "new speaker"
    text: "**{person}** was elected on a promise to make the roads safe, has no idea how, and is hiring."
  - when: democracy, not lone
    who: "only candidate"
    text: "**{person}** was out of the room during the vote, and so holds the office. Anyone who complains is made a deputy."
    tone: comic
  - when: magocracy, not lone
    who: "senior apprentice"
    creature: apprentice
    text: "The apprentice **{person}** wears the robe now, and cannot open the books. The wards are failing, one each week."
  - when: magocracy, not lone
    who: "winner of the duel"
    creature: hedge-wizard
    text: "**{person}** won the seat in a duel of spells. The loser is walled up in the cellar, and still has friends."
  - when: magocracy, not lone
    who: "rival scholar"
    creature: hedge-wizard
    text: "**{person}** has taken over the study and is undoing every spell in it, without asking what each was holding shut."
  - when: not lone
    who: "caretaker"
    text: "**{person}** is holding things together until someone better is found, and has food in store for three weeks."
  - when: lone
    tone: comic
    subjects: [parcel]
    who: "carrier"
    text: "**{person}** came to deliver a parcel, and will not leave until somebody signs for it."
  - when: lone
    tone: comic
    subjects: [burglar]
    who: "former burglar"
    text: "**{person}** broke in, did the washing-up, and has somehow taken on the hens."
  - when: anarchy, not lone
    tone: comic
    subjects: [hat]
    who: "finder of a hat"
    text: "**{person}** found a tall hat, and cannot make people stop obeying it."
  - when: anarchy, not lone
    tone: comic
    subjects: [blame]
    who: "taker of the blame"
    text: "Nobody leads, but **{person}** has been chosen to be at fault, and wants a deputy."
  - when: imposed, not lone
    tone: comic
    subjects: [mistake]
    who: "misdirected governor"
    text: "**{person}** was sent to govern somewhere else, and nobody has had the heart to say."
  - when: imposed, not lone
    tone: comic
    subjects: [luggage]
    who: "governor's valet"
    text: "The new governor's luggage has come, with the valet **{person}**, who rules in its name."
  - when: absolute, not lone
    tone: comic
    subjects: [crown]
    who: "heir by fit"
    text: "The crown went to **{person}**, who tried it on for a joke and cannot get it off."
  - when: absolute, not lone
    tone: comic
    subjects: [heir]
    who: "forty-first in line"
    text: "**{person}**, forty-first in line, was the only heir who did not hide in time."
  - when: feudal, not lone
    tone: comic
    subjects: [oath]
    who: "new liege"
    text: "By a tangle of oaths **{person}** is now both liege and vassal, and is considering revolt."
  - when: feudal, not lone
    tone: comic
    subjects: [card]
    who: "winner at cards"
    text: "**{person}** won the fief at cards, and will play anyone for it, badly, on purpose."
  - when: tyranny, not lone
    tone: comic
    subjects: [laugh]
    who: "apprentice tyrant"
    text: "**{person}** has seized power, and pays 5 gp a lesson for help with the laugh."
  - when: tyranny, not lone
    tone: comic
    subjects: [taster]
    who: "former food-taster"
    text: "The food-taster **{person}** rules by fear, and from habit still eats everyone's dinner first."
  - when: theocracy, not lone
    tone: comic
    subjects: [sneeze]
    who: "chosen of heaven"
    text: "**{person}** sneezed during the prayer for a sign, and is now infallible."
  - when: theocracy, not lone
    tone: comic
    subjects: [pigeon]
    who: "anointed"
    text: "The holy dove settled on **{person}**, who had been eating a seed cake and lives in dread of an inquiry."
  - when: oligarchy, not lone
    tone: comic
    subjects: [meeting]
    who: "absent member"
    text: "**{person}** missed a meeting and was put in the chair. Attendance has been perfect since."
  - when: oligarchy, not lone
    tone: comic
    subjects: [auction]
    who: "highest bidder"
    text: "**{person}** waved to a friend during the auction of offices, and owes 900 gp."
  - when: democracy, not lone
    tone: comic
    subjects: [vote]
    who: "runner-up"
    text: "**{person}** came second to a goat, and governs as its deputy."
  - when: democracy, not lone
    tone: comic
    subjects: [promise]
    who: "elected by surprise"
    text: "**{person}** promised everyone a pony, never expecting to win, and will buy any that you have."
  - when: magocracy, not lone
    tone: comic
    subjects: [duel]
    who: "last mage standing"
    text: "**{person}** was late for the wizards' duel, and now rules, with six rivals in a jar."
  - when: magocracy, not lone
    tone: comic
    subjects: [familiar]
    who: "keeper of the cat"
    text: "The cat knows all the passwords, so power has passed to **{person}**, who feeds it."
  - when: factions, not lone
    tone: comic
    subjects: [compromise]
    who: "compromise"
    text: "The factions have agreed on **{person}**, whom each believes to be its own spy. All are right."
  - when: factions, not lone
    tone: comic
    subjects: [message]
    who: "go-between"
    text: "**{person}** carried messages between the factions, began improving them, and now runs the place."
  - when: being, not lone
    tone: comic
    subjects: [mask]
    who: "stand-in"
    text: "**{person}** fills the gap with stilts and a speaking trumpet, and needs someone to work the tail."
  - when: being, not lone
    tone: comic
    subjects: [interpreter]
    who: "interpreter"
    text: "**{person}**, who always made up the translations, has carried on without the original."
