"""The types that exist, and which card type each subtype belongs to (CR 205)."""

from collections.abc import Mapping


def _names(words: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in words.split())


SUPERTYPES = ("Basic", "Legendary", "Ongoing", "Snow", "World")
PERMANENT_TYPES = ("Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker")
CARD_TYPES = (*PERMANENT_TYPES, "Instant", "Kindred", "Sorcery")
BASIC_LAND_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}

SUBTYPES: Mapping[str, frozenset[str]] = {
    "Artifact": _names(
        "Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold Incubator "
        "Infinity Junk Lander Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle "
    ),
    "Enchantment": _names("Aura Background Cartouche Case Class Curse Role Room Rune Saga Shard Shrine "),
    "Land": _names(
        "Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere Swamp "
        "Tower Town Urza's "
    ),
    "Planeswalker": _names(
        "Ajani Aminatou Angrath Arlinn Ashiok Bahamut Basri Bolas Calix Chandra Comet Dack Dakkon Daretti "
        "Davriel Dellian Dihada Domri Dovin Ellywick Elminster Elspeth Estrid Freyalise Garruk Gideon "
        "Grist Guff Huatli Jace Jared Jaya Jeska Kaito Karn Kasmina Kaya Kiora Koth Liliana Lolth Lukka "
        "Minsc Mordenkainen Nahiri Narset Niko Nissa Nixilis Oko Quintorius Ral Rowan Saheeli Samut "
        "Sarkhan Serra Sivitri Sorin Szat Tamiyo Tasha Teferi Teyo Tezzeret Tibalt Tyvar Ugin Urza Venser "
        "Vivien Vraska Vronos Will Windgrace Wrenn Xenagos Yanggu Yanling Zariel "
    ),
    "Sorcery": _names("Adventure Arcane Lesson Omen Trap "),
    "Creature": _names(
        "Advisor Aetherborn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army Artificer Assassin "
        "Assembly-Worker Astartes Atog Aurochs Avatar Azra Badger Balloon Barbarian Bard Basilisk Bat "
        "Bear Beast Beaver Beeble Beholder Berserker Bird Bison Blinkmoth Boar Bringer Brushwagg Camarid "
        "Camel Capybara Caribou Carrier Cat Centaur Child Chimera Citizen Cleric Clown Cockatrice "
        "Construct Coward Coyote Crab Crocodile C'tan Custodes Cyberman Cyclops Dalek Dauthi Demigod "
        "Demon Deserter Detective Devil Dinosaur Djinn Doctor Dog Dragon Drake Dreadnought Drix Drone "
        "Druid Dryad Dwarf Echidna Efreet Egg Elder Eldrazi Elemental Elephant Elf Elk Employee Eye "
        "Faerie Ferret Fish Flagbearer Fox Fractal Frog Fungus Gamer Gargoyle Germ Giant Giraffe Gith "
        "Glimmer Gnoll Gnome Goat Goblin God Golem Gorgon Graveborn Gremlin Griffin Guest Hag Halfling "
        "Hamster Harpy Hedgehog Hellion Hero Hippo Hippogriff Homarid Homunculus Horror Horse Human Hydra "
        "Hyena Illusion Imp Incarnation Inkling Inquisitor Insect Jackal Jellyfish Juggernaut Kangaroo "
        "Kavu Kirin Kithkin Knight Kobold Kor Kraken Llama Lamia Lammasu Leech Lemur Leviathan Lhurgoyf "
        "Licid Lizard Lobster Manticore Masticore Mercenary Merfolk Metathran Minion Minotaur Mite Mole "
        "Monger Mongoose Monk Monkey Moogle Moonfolk Mount Mouse Mutant Myr Mystic Nautilus Necron "
        "Nephilim Nightmare Nightstalker Ninja Noble Noggle Nomad Nymph Octopus Ogre Ooze Orb Orc Orgg "
        "Otter Ouphe Ox Oyster Pangolin Peasant Pegasus Pentavite Performer Pest Phelddagrif Phoenix "
        "Phyrexian Pilot Pincher Pirate Plant Platypus Porcupine Possum Praetor Primarch Prism Processor "
        "Qu Rabbit Raccoon Ranger Rat Rebel Reflection Rhino Rigger Robot Rogue Sable Salamander Samurai "
        "Sand Saproling Satyr Scarecrow Scientist Scion Scorpion Scout Sculpture Seal Serf Serpent Servo "
        "Shade Shaman Shapeshifter Shark Sheep Siren Skeleton Skunk Slith Sliver Sloth Slug Snail Snake "
        "Soldier Soltari Sorcerer Spawn Specter Spellshaper Sphinx Spider Spike Spirit Splinter Sponge "
        "Squid Squirrel Starfish Surrakar Survivor Symbiote Synth Tentacle Tetravite Thalakos Thopter "
        "Thrull Tiefling Toy Treefolk Trilobite Triskelavite Troll Turtle Tyranid Unicorn Utrom Vampire "
        "Varmint Vedalken Villain Volver Wall Walrus Warlock Warrior Weasel Weird Werewolf Whale Wizard "
        "Wolf Wolverine Wombat Worm Wraith Wurm Yeti Zombie Zubera Time_Lord "
    ),
    "Battle": _names("Siege "),
}
_OWNER = {subtype: card_type for card_type, names in SUBTYPES.items() for subtype in names}

EVERY_CREATURE_TYPE = "every creature type"
GROUPS: Mapping[str, frozenset[str]] = {
    EVERY_CREATURE_TYPE: SUBTYPES["Creature"],
    "every land type": SUBTYPES["Land"],
    "every basic land type": frozenset(BASIC_LAND_TYPES),
    "every nonbasic land type": SUBTYPES["Land"] - frozenset(BASIC_LAND_TYPES),
    "every artifact type": SUBTYPES["Artifact"],
    "every card type": frozenset(CARD_TYPES),
}


def card_type_of(subtype: str) -> str:
    """CR 205.3: the card type that a subtype goes with. One that the rules do not list is a creature type."""
    return _OWNER.get(subtype, "Creature")


def split_type_line(type_line: str) -> tuple[str, ...]:
    """The supertypes, card types and subtypes on a type line, in order."""
    line = type_line.replace("’", "'").replace("Time Lord", "Time_Lord")
    words = (word for word in line.replace("—", " ").replace("–", " ").split() if word.strip("-"))
    names = (word[0].upper() + word[1:].replace("_", " ") for word in words)
    return tuple("Kindred" if name == "Tribal" else name for name in names if name != "Token")


def is_subtype(name: str) -> bool:
    return name not in CARD_TYPES and name not in SUPERTYPES
