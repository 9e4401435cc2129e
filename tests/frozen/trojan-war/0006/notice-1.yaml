format: herald/1
game: trojan-war
turn: 6
state: e3f3fad694d9844b1abba24b578a3f839b7ccda5daccdc8161e15f8171ef9d1d
notice: 1
kind: extend
made: "2026-12-25T12:00:00Z"
deadline: "2026-12-30T12:00:00Z"
seconds_left: null
signature:
  by: umpire
  key: BsdB6jl5nAoqawdgeUzNOC8vREdEjVaKi/NuP3p1uto=
  value: E0jpLplwNbHQNuLOvJNUFcapIx7Vqefa2VkrbIXPl2/PsMaVdVjXYqAew2LWCCsl0uLt+8LQJMPbhaVdRs7pAA==
