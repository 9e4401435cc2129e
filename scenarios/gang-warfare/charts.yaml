charts:
  # Printed (2.4). Width, then depth, in millimetres. A man may also be [20, 30].
  bases:
    man: [25, 25]
    chariot: [60, 80]
    warband: [60, 30]

  # Printed (10.1.3.2). Heroes are listed from class 1 to class 4, here and below.
  wound-limits:
    heroes: [3, 4, 5, 6]
    companion: 3
    charioteer: 1
    spearmen: 3
    swordsmen: 3
    javelinmen: 2
    slingers: 1
    archers: 1

  # The least honour of classes 2, 3 and 4, and of a Homeric Hero. Printed, except that the rank
  # chart begins class 2 at 101 and the rules at 100.
  ranks: [100, 201, 301, 401]

  # Printed. Each pair is the figure for a battle, then for a raid.
  honour:
    kills:
      heroes: [[10, 5], [20, 10], [30, 15], [40, 20]]
      companion: [5, 2]
      warband: [2, 1]
    wounds:
      heroes: [[2, 1], [3, 1], [4, 1], [5, 1]]
      companion: [1, 0]
      warband: [0, 0]
    chariot-captured: [50, 25]
    chariot-lost: [-50, -25]
    armour-captured: [15, 7]
    challenge-refused: [[-1, 0], [-2, -1], [-5, -2], [-10, -3]]
    absent: [-10, -5]

  # Reconstructed. The text gives the kinds of result, and says that number cards do nothing and
  # that aces change honour. Which card gives what, and how much, is ours.
  divine-intervention:
    AS: {honour: [20, 10]}
    AH: {honour: [10, 5]}
    AC: {honour: [-5, -2]}
    AD: {honour: [-10, -5]}
    KS: {gift: prowess}
    KH: {gift: prowess}
    KC: {gift: great-stamina}
    KD: wound
    QS: {gift: stamina}
    QH: {gift: stamina}
    QC: {gift: shield}
    QD: wound
    JS: {gift: shield}
    JH: {gift: shield}
    JC: wound
    JD: wound
