customs:
  - when: lawless
    text: "Nothing is forbidden. People carry their valuables to the privy, and advise guests to do likewise."
  - when: no-theft
    text: "Thieves lose a thumb, but killers go free. Taking anything from the body is theft."
  - when: no-slaying
    text: "Whoever kills must take over the victim's work for life. Spells and necromancy are your own affair."
  - when: no-undead
    text: "Swords and spells pass freely, but every newcomer must fog a mirror. Those who cannot are burned."
  - when: no-magic
    text: "Blades are welcome and magic is banned: known wizards wear locked mittens, and a companion holds the key."
  - when: no-weapons
    text: "Weapons and spellbooks go down a dry well in a basket. Hauling them up takes an hour, whatever the emergency."
