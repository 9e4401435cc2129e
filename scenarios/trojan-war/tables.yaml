tables:
  # One row for each face of the die, one column for each differential from -5 to +7.
  #   -  miss    C  chariot hit    S  stun    P  panic    W  wound    K  kill
  #
  # Printed: all of row 1; row 2 at -5, -4 and -2; row 3 at +2.
  # The rest is RECONSTRUCTED. Like row 1 it panics more than it kills, so that armies last a campaign.
  combat:
    #  -5 -4 -3 -2 -1  0 +1 +2 +3 +4 +5 +6 +7
    - " -  -  -  -  -  -  -  -  -  C  S  P  P"
    - " -  -  -  -  -  -  -  C  S  P  P  P  P"
    - " -  -  -  -  -  -  C  S  P  P  P  P  W"
    - " -  -  -  -  C  S  P  P  P  P  P  W  W"
    - " -  -  -  C  S  P  P  P  P  P  W  W  W"
    - " -  C  S  P  P  P  P  P  W  W  W  K  K"

  # A chariot's movement allowance. RECONSTRUCTED.
  chariot-move: 10

  # The pool of god counters. The nine kinds are printed; their numbers are RECONSTRUCTED.
  gods:
    a-god-fights: 3
    strength-and-courage: 4
    render-an-enemy-helpless: 2
    deflect-weapon: 4
    stop-weapon: 2
    mist: 2
    rescue-a-hero: 2
    rescue-a-slain-hero: 2
    heal: 3
