format: herald/2
game: trojan-war
turn: 4
state: 538722834a2b7da93d1bf921eddbb37e34b457cda7f0a5b78b9616dafc8d3b55
notice: 1
kind: extend
made: "2026-12-31T12:00:00Z"
deadline: "2027-01-05T12:00:00Z"
seconds_left: null
signature:
  by: umpire
  key: vOSNKeKMXLwYHtCHMXx+ihn1sGKu6wqAKIovKFRXWGM=
  value: AFk9zxrnT3bao1XbS2l7PCd7DuLTUgnHz+t8ujTS88QwcfYUX/5AeNSv/I241/xrLR/zPqH1wMtGcqfvkSDsCg==
