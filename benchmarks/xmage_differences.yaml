# The XMage cases on which Hellkite is exact and differs, each with the reason why the case is wrong.
AcademyManufactor 3: "CR 614.5, 616.1f: six effects each triple the tokens, to 729. XMage stops at 500 tokens."
EnsoulArtifact 2: "CR 208.3: a noncreature permanent has no power or toughness, so it is not 0/0."
MunghaWurm 1: "CR 502.3: the board lists the lands as untapped, and nothing taps them."
PastInFlames 1: "CR 601.2h: one land is left for a flashback cost of five mana."
AgathasSoulCauldron 2: "CR 113.6, 602.2: the script activates the exiled card. The creature that borrows its ability must."
