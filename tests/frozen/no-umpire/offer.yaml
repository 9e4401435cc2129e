format: herald/1
offer: greeks
game: no-umpire
id: 1e583a6706004db8297036253469a2b3
rules: trojan-war
revision: 1
made: "2026-12-25T12:00:00Z"
reproducible: false
pace_hours: null
name: null
keeper:
  key: loxLmfIJcA3AkeSm/pBUeeUr3/K+u0HqOSN1HKDzcqU=
  commitment: d72fc186db9494e6a6ccd3286f51cc5e98b4536d11fd230f7d208120f626525e
next: c086cbc133924301a23f89b73a570296d5c955e051feadbe74644a28c4b3d8fb
view: Mf0o1iAboXjtgu4EmmyGKBHF9/OiECx455R2BC5LzRm9cqVYNJLIM5JZAaQ0yvBYPW89tAfANBsNn/NYoDVimL1bdipzmRqwZQQweYfux4WJ2HZKU3O0aV9/2iFFLFK6NHYB3gM1qmdnHF5BO8QJfWL1HDg/ncxJZkrtyN6RkDZncSNHY+bTifkI8FH/7t73un+p8HlBiqbjZPN8UvEto1EkAI80iuG6XReeIsWcm3X+/zBpNv3EI59ILA30cYOm7cLk/6kBU6/kaTyK2HKfLHS/HU2b4XsDM+G2Lbk+53kIyfg+jGpARQO8fhLuSAhKyi9kOcoq/r6P6tL0+3zEeE3/J+Q/W/2woiAl3Sul8BVaW/PaAehVL9E2p5l8vn/KLmvsK/9mbrcLL6O5GZwwdtM6r/OuXvB01OuYTC1uD7vUv1OZqW/D66bbSLiPxBo9rYh6gnvkAi+lCLUlSrH17YOlWUXn5zZTEql50gs+8G1qubR0Ae4u5Z8cunad0huj0rwYWc64wmL9KD8JzLav8EFk2VOP2yCzxhvLVJkM+Y0UmNYaqr0Nql+6EcgxrEHFyv5j4GFrdEBKIGFVvf/AQssD2kneIPFJYCflYdJqMEXrfs1ZcPTMUj7R/QmBoP7KeEZ+kdBg0o5aLCB4qORgtZKlT6Gsgo0E09LyfWcpu4maT7ybbi9HygQIjnx9dH/oblAL64Wg3jpP+eYsbZKBs3XbkelvDav4HpbYPvzv5sRpkETHhNKG4p/PPpkZoiw/uRBCrVyqZ2RzBOPq6lpdM0MrCV8iXnWDDxk7T7m7KshEjMXwabxUcrqnycuLsxVpfeW9bWfjFDCUK6wszTlIjRlme7rzrTp7uYPB7JTR9NPwrDcnzzIqfboT5z70IuhAuffjVLybJwgaRK5dM78X3TWK3/V7s3xwI+R7rGz8rjpKOI7xQnmFG9AR+sIV3djnV8NOK+nIkukpCM/AE/bvbtesRH4K8pMFyP3kvJAx8ca5oFS9xXnGlONBzc2mphVPXUZw+ejj+PblOpffy8dTomcVweUGRPq8lk8GUaU/VTBDXjYQFsC28uLZWIVLkYRIngnvli5LkMIo9NifvAoTmIE2qPR+XwIA2JHdM8Li+Kg6byJSBGOokDHQh5LfATTYsahoRVLLSzCxVyF/Dk2y5jzFzECPdIMQl5OLonUFOJV6Nxu+ZEPB7KQjM6jGP1B9OaGT/ffvhgAJgP94ShoDTLP9JCY4l+RZAW9y33XWWE71KRMGmnh8a2uNqNTvvJlqaMbDa0W4TPYBqZgaf/r1vYd3VWGOUHBf3IHFWZt+PdcIfo/wvGDms2DK733uGJ3bDVyIJL4IuibO6Ct4xe6e9N63FtHI7/u3t5WjP7Od4aY2NDkKKyls6W9arRvnI/kNQnYmFh2qv6gBdQqkBq+7GXMoKf/bxucUoGg4ab6TdwZsDUdyN6SM1jfvEQjT87vTe90ZmazvBmYKP3CvDg1GrSiSZB6XTrw2tpVbDD/jMglz74V0ovwRCglfz+KwzYXfI4LxrkTw8LHSTL/r6M1KzsiUlYdRwjdiGo71fv8KLyJWiB0YPXUuAzwgdXOACNPAQwvpimU0xFZ/NwBblluESRWrJa2MFablaZSi7IPyGEdUqB/nhLSYxZiKFOXyWYyeNSJiGYYoJiPwcOBf1VkRdprBZLHkOHCmatXJ1XbCKTC2jc+oln9bziFYqBjxlYFHHikCshFHNQeeKWob0NDJaQh9ef8snXr5rX6CAA2dD/77zX5anALmzPfRzpx8jWpTZa8Ub4gB3M+pceljZbJvHy/aTJ2YyG/8Yel17CpmGgj0PLUMCgt+CPJ+L3NbMLLf+LQOQlB1TG/BWCJZiyMtSHW0ftIf4IJxg2qmyy6ox1izQQNjAdxW0hAUcH4KEm7AlkfvG3VVTW1dPvA3xDrNoGTUs4CeW5nikbBYockcc3xMSn5LU880a1KnR+3jRh3ocdfDlnkYX67DcRzGc12ymDdFdKEADcdqv4AD9DEAFU49zVyXwrOepEQJof2B5Uc2zx8dpRWxuxcYrXpPUsSdcNdwfL1nWG5w8uOk4/i/En8ctqgjjFPjga5q4f9/ZinIkZPd7dl/sAkA7xsLAKcSLX42z2w3gfIzDB5OrzDIKF6kAd6YKbV+FDjBVK/ZBBD/TjPRy5KcysR4pQ6nk85f4NEcN4lV1G0cV5rK9Sb/eVkLqJ3WE6vqIPjK+6IBM75u2xgfnwKOu1FPtd8Nyf20glFeX/Z3veA2uRQBm25dNvlzI/lqpERvfzD463nUFARy49KLkbeo+i6OMgB6iFa19zbRw7Aoib/8iaPwPmHzCKofcf7cl/Y3W1i6Jr4hmWGPsURP85YMQz0qX110+h9ljTJSmlf0ySf0A/rMsLUtDNiiPtwNGWrTzZ0CbGd3zWD72hrJfjW6Og2WKntsmmdhS2jaYzCt/b9PxQYxyU6If5v2vLVLV0y8U+6c8KdCDiVZQszrJqCbklm+py13LSrODMFZqzDYyG4uvjU2dbD/3fnJFZl2Tr7wzXx4aRrvfnPrCOa6gmOBGsF/HkREP0821hziB9T97GYLuJJl4PUximr6w4MJ2Bc5G/CmKEa6uCF9ye68QJWxTc+OhKXxMH02eECfXdsIOKeFTVQICtgQG5yth6bSjdQ+cmEiENMUZO6YWG3GJ3ho21qCDKe04LwnEkMguWgkjbsXGkQpUgfntBl5r9o3YCEwYDeNPDYvWuF3tXkTsg7BNW6XDUIThWnhpBSWnERXpnbgvG4nsemwJLs/xqYyWpHOvmOQwICX+uNzXwM5KZjkzHk1hMAO3ysSzoJS1x1EQq3oTAiyEfTJl2yAoFwQ/PyHkkf2dJlfvJ3SCJFn6vMn6QAG0KEouGCiv6gAD48bft79qxC/iwejD5VSJx88DVutfc4W5ArXVnc51pT4qaaXGIhuBNxVEN+0vad3koo4RrUt/YFKZnEXlxaofof3xHEgxbNw2w4wJMVr5pVd6f2rJph1muaBZvjdjhlgGjS2034h/7Sac3qeaQBlcChR0j/7ia+3U8IVYsZ48rTPzovJVDxdEeMCKrcGvZFvNueuDkwG1b28If0AEKzACSo9W+DupOKFTGnUUO/fpzANBTr9BJrdxM9Oz33mau5X98fBLqdAt7lxkMzh18APfvPL5XRjud0cAJk5PHGbolH74mKnOD0k9iuMl/QQhOH4C8nIm+R/LcXYeYKkfaW+QKVcmr+LzbuGATRX+uPFMTEw3n7sSynL7TQCxZbkaiaVBETrupGhu2AkXNuFDIKr5FSa7tqvu/bZ2smJ2uU3v/uQuS5q9W2LrpwLqX/fXXL6SWnGjec7zk/Ca4zQyZpYtfAeqsoylCHd8hiJk7DFOVD31RVnZeLx0Vw46ES+edzFT3Ri1nnB8nd4zEq7v7TRwPjNk98wp5kO4cfX9yvC1+/RGKa7hv2TfEZb1rs1gBffoB3mH0+gz6lrqmVDOMn0EeyT8KI3iivF7R4WNO+pWiG+EcT0XONnDJY3xH5xn7I1C+ovLFbOFe0CA4PKl8HeCNBreljX8P4LYdu8bILOi8tV7vr/gXtanlwBCn7XOm6u1+Z7JqVv6t3mZ565gskH0w6bqU5EylHd4QWb7bpwATGfZpVZllC3v5rDzqCrko/vpGuADXOEeFgp2Ox6GaGY0mE8yGlQSWEH4rnC02/vDB68pxmJdG+FfBZozEm+RkEEI5MmPIMDBXaD8nJHJrAxO/TRWvFUbFToDYkAqtbzn8g4GvAgxm8jAc6RemrFnMavs0fNawYJMJplD5vlK9trp9ic0PvMsXA69tnXeqJtEZY+xPH83c5hhWdiimOJnqKaoxQvaLC/YgbTApYU4mfBW7h4f9RSRVBXPUpezomMMAAHsFgpPjoNuVqx9oCH/w/rIvDESbhiuX+pdvaizgrzSRIyDw+qbKrfqyRL2DI+sYo8x8bMh9x7cn89oWQtHOrjAqhgnDqhUAovPLgkS7IT8iSi+821tRIWVsjhB9az5FKRlI/OCVIPU2ZEQWe1LsagWo6EOF3fscCc7PH+hYrW3AKzysPLbSyVtxyY/NVFMcP0GSvoqVSa59o3S1Cam6pefdTEVrzgzXwrtfTOgobyB55pP6ptPuroxLa4ZUvWHad3YymDX0YWX20/q5Tp7s7nrIXptuGDBRTRmBbMFVoIjIHOAtSYRRnQJ0zuJZYzD1WZLSVAlfFDvc9++XmD2g7q690c5tVBkfG/cX31jesVW2n8ePF8pLDY1cBq07VFTGB+LORK+n3WeBQrVml581Ck8C4euDyyiSeC48SQKTdQRTTbH6KK58Z1OIVmTWTkj6v8+T0HLwcEyXu7983lx0/C2TaByK1tgaXQHqXU7601wyEV5sD8I9I6VvjpiSRZKpSGm68IG5J2GpF1oZawnRqmYzNS3JIKt3X1gabk6gWNJPoQRXz9QbtIr+S5a5Eu6icJzUULEWZ3bzeBA7FaswrH0KSHdTN5dg/RP+eXPuen9HsO617lww3FlDHs+1RNcvYClpjKH1a0CunKgG0d/iQ9YyG35+xGW/9W5Nt8r/ChRlxVljmrCxjN0MK5IPDA/NQgpEhq7REG3FsoejvXsIeNxwVfspUTT8KJPPOiewRs6G+yIUwDhn2YzC2Rrf5ti0fiAEN9IehWbVQyycPCCM/tXUYWWUFxTyEbcGHrnY9ig1Qhcs5b5rosKZwd4h8+oaYR3bu+5Vvo0djDnaEGHViniiVFWIRlf8RhTPbh2jsuewg8jnTiz1tNLdhLRpSZ3iEE/+D07GSlAQmWZy1qaNTXMauYCjlWzafT2CBOP3mcnNpVRvGErikVO4arnJNwjMHygYNOxhGKQjIrfssOgInWlWv+FJeE2qnNz8Cg48LjoTG+8/Ga87o+zUwR/FSSXitIZzLuUiRe0Za5ddPIzqlbIaJPr/QFjQTnfj6DDVZnbBTD55G8x5mzUf8EmC4xM2OcKMUxZXbiqqaFueVx+F/RO3xKatK1jUHLkuFc7KsccAXa1z5j/DDFuC+LjTn+SYLni0p7TLH7u8YReg4kmbU9H6UD8/u+dqRwwzSwWJIvGZrCKtWdsBhINokrQIHTEbjWDD/WylaLBdUxc8Fyc5K/4W6/W+bispPgQVmvAcSSHSQOv9kmB76JMoGIQ0O+gYGUnavSptH7lkkKDCkKaaRuwhkCrXTVIIVHItornVRoDNMWcSpS/vgOSTGXGAQHAV0cyr6+eWfbnmuQaCR7SOuuBstjBycp48wLHiXIbo28T20X5hY0nG8xO1UeNCZ/je/nylABNj+JilLYiqVvTFo5nZsMeq62lqrchDFmOZfRwtIIahES4liwZ0EZ0Ac2ZJBwjU2FY2GIg8TmKnaGOgrUdYRc6xEWdhH1FUgwtUuY6MKcZ/5irdqOvzw8ZdHCf46mDo8xIWSHSYvHE3juxNlqQEM9Z4GdQvN4F0zzJhrDTLXGB6ljGTvEty8RASj7ZMHEEjuVmln6l3evNKblAng9L9AD7UFex+y9Yo5qhCsCsbZk9i9WK/UGSE51NW0V+BCTsWCk4SWCYMpxXKCcbEorA9EhbLKM4wOUcVgIHwypb6bWiixWJn9AGRwiJ3ovor6pKWGcCWFqabqQzM8MDRXY2670xvO4A3bM6ewjRxKHCgk77miIehXkPpZQaL3hy3gVhFKXGJlxN384Sx/PdKlwqg6lviqmrS5g4w2FXPDKrOl5BKoXvyABU3/Xv867wK3F671lQDPwDZXbPmGIw0IcBDyytCS25aLpkatuQmMG8p7WaGcHnUCNCSo4hjSrMQRjdPp5X0mdCADOCDbK3XVLJ2qhi9UTYOhsGzk0D0nrZ2pmDQUhVT880/NL/ofAAHPHsgejM+0W9NcHUHcfSFsc/VW1gbdqeJTv45N0TG8gRTBhQkecu97SyhCz9VaSAN7ZnTWwfzvS+n5wGq/rqV9J9HqE8dIfb7tvzrMfbzpJYxXo03IorGOhW+q/BJ/M35aUcSQqupM2d0Uj4lAA+Gd4DlrPmhDTG2kZLb2nfF2Ayqw/72o/gM9LlD4iku+JbEiU2drl5aLosoW+unB1Llxm5pf31JctWCsKt2HxSZCBG6m2u1if9CfhASNpp2g5uU72yzKMBM80S4//faeYva0uF9pbsafWZHZnknTZS8O/gmyCsDl+nP2W/qWg25/A02ny/bjKkrDFgVL41kM2v0HYeKkumwEE7EnKrgIyWcCHNiZX9P56oVGm2PUqJwwxKraSEGRTE+HfsGzh8yTsBuUiDn3tSLohOnSVTa7vhrzywYitYMaHbk5zxbHQ9CZmX9qNXYQgZsxt03ytP3oZALpteFt8MlvqHPrBmFeS2dZeTvkoWz38KcxbFwBa+B62UHkbwHb7X6L58B/5MfSLyHPYhEdMvSMBEnZ0utLE0/4h48BZrdj4YjsM1TGaH7YJYqnHWDzKRUSWNoGG7gxkmUQ0Ilnk1uCaiNC1RmwLkVHYrMo2ctQIfawd2GFN2Te7Zbyha0BtOyoa3HNpif/S07jpk95AeVfGS74+jX7+zQPzA5omt7pnxY7dFfsQJG3QEnXrbNUBduu+DDdqHP/4s0v0f/t6iGkNCXP/NbvJN1p8c/h/b0um4/DL4e+6ATUZI8CFLoiIuT4be0Wm6tKqkfv46i/qsWPY+1eO56rb+DB0G0L8qi+lO6sOAVjoBeRbfYOCPQbKKvwHQlwODagKUswNKQPXRa0v96zXY2zSPHPaa3DC9NphnLjCnea/VwKaiVZv1AU8jR68FFubA/0DKVnjVTGclkRI0AC41c4sv/ExLywnlFcahMR1t9e8oRyyw9gUlUMdpkjHHTfEy6V9TW4uUHzK0nwT2/fiFc0OtL1bcWQv6/a67kZkJ70SR7vxJMfmi7BWsuqBimVOoWHaOUVh27IRgQWAwtB4E5OVVUy5xIfUFZpJD/D+NYHMoOlj5RG0hNcwM4bwRZ2e/1wNv8tWkyj9QmEIU2abTHmLRjIhKSO1BrXWDBMSfLJHsbUDY9YH3GellpV9UeiOqZpxg9woXTwgjFRjms9iKzetG8188z423dIYiO0dWhnNiHzJrttYzfF1PBUg0yTDE15kYJfiGcDBpeVdJbEThZRt9UrrEZj2ylbFDWAwMWGkEMiMmBU90mq/oycW4LtwIxb1/Ph4oLARuU8YJ9M0jww8aCLIaz46ss1PKEdSoWWbeywfYFJQeyoUYW9kjF9QKFiPYKpqxQMHLBaeqaDM+k8rC8ne06yfruCRzTZJZV3M7ozOj4GpEwBiQCZVwugHpQOSzcMJy3CwaokcEs5ELEVdoJIFn1FjbKpQCHC/J4WzcRp2KPgXEw/1BX2EWAsbpJ8CWGzRnDp4leMZntP6ZVGAagNdGr89TpbvLlcX+jdaGhX/26O+RwZcLxEQbM7D9tizgAnmDOKFnpAwj++Y+68uwmsGn5Pxw/ChZpuoMKAKOH81kY0o/I4ieAZxl70w5qFF1z75cwI+gH+uCZthrJhajduftvcg1ShOTai0+fkD0bA360KwkU+IPbL9d7s83EPIfoTGpNPwITTg8j8TLK6ISrwWh8/0p8RB6QfC90Zff+2GpXPP0I1/RWgKuKL7SA/HFWaScRp+5nu6RpTJ4PEcWorPKY2MzpeM2j31nzBGEEteh8N4ihpks9ibzSsHa1LgbhRGMZU11pjEilcsqmsXs+zzjXDtQekgedZ2dDvEiV3IEmUkqJxc83uJO9/eln55aBJRP4T1SshR8CfdQCW7KphoJxWSzORuOwT/UtAip8qZtplAvy4M5kPM1YxKf4lGTgy4I3QK6MqABLkzRdsmYGf7p1Ltcj3b44+4tjTH+DMEV8KD6ngHv4gWepJD7oNFKvbVcH8rh0kygB9ha5AVOLsD/OqRlUl9D8CbGlaVa1/IKUW1up7onURPnRO2EaJafRgZUWDWKiAQ5fnnv0pJ+xvxdk58ExMeDl8w65aEx3OuqOvCjCA572IjkIHqtlO6N5lb1Ci0ywjTWHQTXkqscN8I50vYUPA8pnX4kk+qLeWe+txVmolPbX9zc8y0rx62ijNYH1bGw21XUJhPvzfX3l+1/dTJCXdrwgxJGELTpEqgaX9K5JJjOQcH80/8GJf+xsCPSMg7oJwstPbRZrjLDwLGqTen0cXeqOa9OhGhB32j720pbFW+fvZ7moBH197jd0kBJiBAyYSJxj1OlZhd9wQSE0d0+7wMi07cUSCT94ROZCRS5L3RLvIFyJh2oqe3kQc4I0J2B/jDYgMi8kFY+nab459NJ+ptccQTP/4wjc4QJq1b93dNn/r3InxT5CeIEsO64hUYHXKG3K1gtdW9xRr8mUZCPFIsMj1SAhN0ZxdMnMqw9PE8sdcnSnaWfjdXslBmVfxVTbZcHawH96VYrFciK5lzN3jP7k6TS+o0f5MFWKkgLOgg7jSU7VSpXLxUa30I7Euc3t1k7UyXvf+qNkjQ8nl8bKii2eGMUtiQ7w7ArA8qAi+fSV6rK5ofV17UgWFJMUSq98U8PL/5xYeO3t0yKfQcP/9puCA+uzQkvRxwlliud+wFieKTcsZNo8VBhur3V7tgYbmkswc4ZpCKW4Jg83KD/hgQpc0RmGoaAzeDukX4aO1zAxs+8uSj1zLZM8nmvsd1jo1gVJ0hBJdkDpwCb+ElOzT4R3ONlLem0F09WZexEWMSSXj8vdiTIcJ12E+9frTAZIvoVsE4NGfS/7b5pnQdrERdDTOB2EQgbXPKIy0iiGyJubBljrXixTggKSHz5P/JdPX9G7dttixb52xvWL1dGqqIXlUwCYSKZONT96PFUQasa2H1eVzlZqJT6pYeVi6UImEkL7A0MflsNb/D3m7XOjycrkl/zg3VgXc91v/COuzGhYabrVVjaZmdhapcZbvA1/elAPsDQmlG4aaSJfvm7mMMUwv/+y4vbVDajov0X/tufgBbixHO5xsXVYtrklCJ99ZoVbzG4TRvS6erZzNHKksvbCrFLBNN2e/gxI9eLJ496SUGRDK0x1Skz1i0dSKbrdPNtnuGall8nQUqbzqjR8kKQv0Sydwbg7lfqIvVdUNIGhnVWPCJQivKijvpvY0WWHVF2ogmtU9rT095TOODLgI48/lbCm1QYBFaasyHRqVkbK7DSEukT5BVkd+bEkqboH5Y4J5NtC6Wrhsv9gcBw10ZRDeza0SAs3pkhgSnjqNqxeoNjYAzVpoUDzie6fHhvlOe3o6VK3KfjHiH0TE0afHgu+CFuMgUBmUmtntiJw/GfQJHfldQHQHsFog9/p0h3dPx0z3Dzbw8iWUD4mXbAVrU4EoKaPucZyILJvqNoylNEPKGVEQazKtnV430Mad/1WokdZqSL62vlP2o9a3l1xYf5fcvTQ4kWUMTDE4s1wEIQF8mRkyfnuhPRVmP6jl+RG/bb6Vi/eliOPXfE3z5BhS1x9zgk15MxKieWBuWswpYG/ey+3Oozt2HIT60V1xus3pKkIywVHcQ8HDCtKxw+rHdks+7pyPxsqoAPD2DQRIScJElh/FgOLU4XIqOn3hJQjEjsfr8VquqGC4ARw3fExJvMv+uGLZAVsNy4En7HZWkummxBDoVSa6bDKBjLKo4bkZP+WUG+Zh+LFMPygHZtoLpQxxsJu6Zr42bSP9dh/QhA5zu0xcEHjQy7JXdVbArYM/dV9F1Lk3kS7ukzt23/Ali6iDbA2OT5zVdw1al+oRDRc4LL7SAt6UTe0WTfJ+p+GAcQXCE+NdumpVMyshF1YGfac8UXpCVkqyJaSgK/+LEwW6Ekz8hrL/Z6/1EHTtRv5V5HqV/3Kx6tupjsXpzSrv+EK0bR74nAUiDZOacswvgtPdttW+aIRh8q0mOxA3KVNgVtFFvnleJnfxUp1bkCaAxHeX4tWVEn9eCD6+5RAwzeLOnSx8MymQW3ExRbaKSAsvCIfnDXunc7xIC/1lS+ouzLwPobFcZ7ka0J+UddLcQe2ppYl7Xpwc+7xdIHAa3keGYD+GgTu1ri71udYfYh6GE6CQvNJn8Rad6ZjHnePiwiXA7VKtsaWK9hDI9lp9zCBOkbQvF3Sx6qhUWNndw2nPEEf5bzaOqbzNyTu5wtIkt7HfZcT0o6G5OClvxvQA8V4lRd9hmM8XVS7YQVKvkNd6Qhl8yWLPk0GcJQ7197VQHIeV1ajHyvliEMM+jAt4LGltwx1+TniqRHfpOp2kSHDKrsX4jM/w9BsPa6OuiD2FgIwz4r/3GrYN/GoExGWXOR6nkHpyC+0oKIlMMllKog9KqGlIThdjja0Ry3vK+9Y+utaztQyAf+3tsR1Ns+RjwWIAoNagJrB1WnogSoZ61Qbzx/GcQilft+VG9Unpf4pBbr91nLuoU4xd11Zhyor3EuYwhAZL27+MFkDLElrJfaKiGXjMPHmrKYloHaPpKBmcx/+zXSRPSgziyv0TzEoopMyx6D5pKxOBmK8wQ/N6WHyWrzZPEEe2CIZNTpSqwp9DsIBfNXi+OKa2ukXsctSJ5mnIIpWXkvKun/dFMfrbQmModSl0UivMBpUqgKGdQRqldhrnG4AlczLqu79N03hSQM8FNPic0z6gM46wlCmr6aLGh6VQ8rALWz8VE4Exn13hn9IWMSauXsC6EWnpl6E9qB82bSCVQFGqAD0sVEkJg+yHKT3ZTypzlrPoMcDe546Xh3L1eCSk4+SQFG3F0eyZq3vJWVVcXf20VNLbOZTaIj44BGD2sMYUyQ0Yu73zuqwsnk26o6hO7P6hYlGALqickBQrz0bMllePzeHHnUVrOGrf7pvDMmpNNpQzBKegFmfRUB7fkhcSs7XxJzW/wQcXYD17d0CawGvhZzKe5T53pNnOlbbORfLyWdIYARUTTBLpabe6h8H0Sv9qooUk32QDRQnB8g/FPlZYKDTXdAr6Au9dCg0C/iUeii1Cw
post: WkrldgG+VBxLiI0zAN3PF1T7G8R8IEsSXuDgs4mAeWgMUz36p6FsnKOKSkjXOMY4rYTL0LzKwL+y6hfWm0omC0Rxre3sgrOJJCQnudLveR/6XrvX1lpc63ejS6arJjZsjDi3boZup7hs3ZZRnJa2/9ktRM7KK+Vd8P5eVoIetafXj24vZdMFpRAfDGPyP3BldVZGN1nX3CDwjAZ4+FugewdIv5kEJB/w1/lPyDrIDyGT3x+O1njIX/3Ez38/5h9Dst5isEBciyxn46kn6D98MjQU2P3a6Kr3F/0GLqGIGY51edoDBBH847YaLM5GjigCHrEZ+J4/2HO+vn8+uqHAkL+m1RbgkfvXtXyjxFaMGlPEEOAZNUZl2QpE05qTDelkr75QyMajA5NcqtS0qE9OXnOd/Ik1vdFd1yZKbuq7G7BsAkO0M1GRaJK/GRwRkmUBtAJH73hzIG1bF75kAzhVfXMjswj75u2Eqi+FiCHWCPWkvQPb6vhjM8Ki13GXRNDKaIu5vfLlasAoE9Lv6LDrf+0mcmZs8G9j7bGbkDgwiDjoU+M3Pz6nsFtTqJD3g0yuXLpuuNQowVF36rty+S/woyLNhcXfl8mbY9ycL+3A/4Po02VCy32XMZn+zdNgpKxSMrb0KEctrY/UvVGYw1b3RCyTb+pK+TvgBfK5TG83vKmiyVQE68WpyIKhrHmM5dI4K1PJJCoMdXYEvkHMzUGYwxkPZGR0QP7xGpL2HS8LOITVt5Y6dNiuEN8rdrrY4MINDxcjThiJZ5lTYYiWiXawpXFX3JB7vK1TTF/1gV0ShxyqbGU2rG3+3j140U0m4Hpg2xuTKdxh/+CfFNviVYI6BmGW5rVE3nZZVKaz0t3KJlG6RhfXNqXn93dul7lT/3nCDck1XKLgjrVuQI6ErgQeXety7L2owGgO3ou/lymK+tD3t2/+ZX7Ia3eidiXusJfcx6JYYsvbD8UUkTvvw/g1S7XK+5GFWNMAXI36MNFID433eXtk09nBhC6QHKe1dJsjKKqngpvQbVdBKiC7ktM0W4aTCgX4SjkdbvL3nc+m7V2yixWNtmd9y6KyicAN0fIf7MfzwTVKMde9+1enaXF54vBCLq8ouGmCWdADNtE9R0v5GMPcIJ5GrhkPrbaW1c2kdAvz+VglnJlu5m+OtiAhfMRUtHpX1rWYfoAxq6Vt99KIkxrtTBy12GPEVHB79yaVQ7reeGnLg/aCnNY3tLN8R4Yu9UJ0uFDUFflTPGFrFZopR6WaHxTeTOe/N866VMVDm/uHnvYA9gw8WQHwIylp22DX7pUcFCfnWpXZWcE9f/sjh8Ua4sqctVyGMSurnLL0gNjpJxYvWxrCjRajGfVKtF1BzmX38+Hc0swsWV/+NWrs0TZMhr5Pt25bHj2sAR+xbHDPiMFkhmtzD1G3rrllnKkGMrRpuMQlaLcikRcBqJMcY1/x30D1MHFalm2x7dLu4Fddo2B0DHFtvZ6N0nV+46OgDfiMoSnRq8xXsHW3Bu9blwQIitYZXpOXEfRKNN35tzoPwgxoP1cKhpsM5Z7+HFmWR++2aJg6ij0Do1s8JMYACbZ6Ex+kSuGGWmD1LIMm5k+zGBetIfV5pSD8nbloPfT8e8LAYuu5Vvbmfg+T0raUqg7v3sx8t3FAYj0V77Bfp4B5M/AUL525puJwuwcc2LlCrge6GHBxPM0dHlacUO09W3woV3PbntXIgtd2h2sCOYdixaM7/9C5Au2ci1KONxsAeZlQKyhz9uQzAmnqLe4BW338q50AVZUkxg3wNdcG4dX2L58qZhyW6KkqZ3XIEDI0sODLdGRJPtJiZUzlcVarF6ZNG6AvkKQJe8aE99j3R9Ef0xlS9FNQ3j7KCr3KnkFU3QvNAhgMLDcQsst+ujsa+9sYzJXK8c1Q++LHfWj4NYNRd/Y7co11sL+w2qZ/1Ba64gGgCJ5GVQgd/yuiZde0G5kGrXnL3bfsbTe8ZXtVnm7tD4noqbdskkjEEin3lDkH2yiGrsPBZEGyNunDrPAjyXx+/R/dlHWzoXZKRPZdVKQ1VQt9oRw8ePO6xoyAedXKDw3dmiMqqJXtUaaN9WOgXdOAvBbC0mKZVBW/SkrSO/46Xw1y2NTBdDKd6ileFn9FCTeb0jgXEV1F0IB63/EoNQTL1PlsSoHOXspJv09FHN+F3xI2j/FVpyR/5rrZm2q61GxAgc6sSt7fQYt5mWkAhjKaePuFJrfreLOvERln93J4AsL9eHc0ELUGDRUeF+r57eH28twxWaVrxhL+lMbojN83OmOhjBJCAxkp/PghXEpf7tJFULbUQCWAkar0laGDpnnZ070CxdasqeB21aUWAJKidZHe9PfMup5lylxhEIORBhNq9X59kUyAwDFL55lC+Pu4W3fKbsIurs7I/oAHS7BcF7Kb54gh3ls9rSqjwTDHvNOl/5evI/9GQ2blTEkp2421RFPDps1S51Xje2PVTfwGZtXIaOACSeaguHOujjZx3qcPShvqz8gbD4/cAF1BMWR1i2ewgd5An6oO/S6uRHKcmAezSzRu5eitnnjmK56nX2pnHukYlfHwgIy70rjPSAXn+21WEILalE9wS4Sea/hQfB3NwhhhQNTzDA0OJ1HMn2C63IId4OQvNhQkmTLuEjKtRbTKSPDJt4fUmbTOTTH32MstPcmADiCuw5ot9K5gDdMuM8frzY3UKEIYpkF8fGeTJ2NkdE2OFRgIFCDfuml8uTMEsUSfcfz4c5LFglkDBSnGdQq635Rf80YnripD1VEq0MTn+ZUXGF4PBvtQD70/LMFf7o93lG8uBPOgqegU193AXmFHEJDUic1Ip+/OR7pL1nkeOom96JRCoHUzMU7Jk/z6nUx9lwHynqOnDoEgatYItW5eqFCGJ0X/CzYuUur82D02CjoE8T7LUcxU1frYwIYFAiDdpODdORBwp/wFnXz6SGfupOcHvFglu74DPtJQ9mO+luRnZcEnyK30bY57DYrhTg/r9tho831TFHgHb6QBNRsybnc2clxEl9+bYbAWs0aNh498yAJ3Ctm+MC4Zj87NmaYF98ITHK7bhyRlo+npmKx8uqVBDbsLeQHNfWu2s2UYGzYVLe/84rrC4C22z3fjWbolYBS6/hOSotOe9CY2h0rcW9TtpVqqblEWccTGTjDHQlUefsUrcaQ1lqmqXqC9SnXBr8VYdWpZVNwEbV0DgfrytbdEno4iReAfGL1CDMqT0jgqnuGakWGGmWDPBLsuSQTYfAAQXsr0tty3vYJsmGHj909+OoHeDhLs1gZGlT8KKCN8XoQyU11DZT6UB0WXBbIQlymcVqgSY3OcpIN2H/Tbn6al94Y3AAbteRcs+8BiYTCG7iY2hV/LeO03vKuAR7i09AID1S0JIs9rjvDben1pmQ04CpMieAZWJcxbuQh5AOyZbJq/IjXnHD/eCrgHZ4tKUlEAaEHBtXLDPIfiIfmrY8zfynpGMZB+DHMVIBOUDphceYUwKnvyEnxynRhh8Ap2DCwfCk8Q56LHZzxrchYUIMdzvTCIgrnDNTnXfLVf7IMsP3TXa4kBVxGxgjj9ov4MNnWlmcPSxMobwxoWEr9zGLJNdf96CVSCUmqPkvCX1cGqMyBmLr+TgN8LH7w6ToLsWEt+sXVheRVG1iCsS0fdu/u7BXAxYRWHRePLN1lDhLM21SivIHEQk3JNykhuBFBtvMwzo+FIWXp08VHbxUp3c2VLZirXS+4ie1pcnI3R3mIVmjMSRiFxI32Y7bsrIRZdgsAln2YHWOQcxW/BaN3sYrfxX9faHd/6C7XlqNAgIfli3xt4rjAtdLBMBBEiScBlLeYpZRjN0sU2sGADWKbPKAWvcRDz1Ny/qQrxXj0te9mzoFyqmveNcW5ljbczAgTPCu5u2YRW3IIZVJOW/rFtlJyb+mUgYJNjMunTQTUodgSp4DRRUEo33KqFwD57EFtiYgBF6mJBJ3u35Tz+WODH+L4ZoSTEfic3BaMF8XRMY+NkgZdGk+5Y/RG0Quo0qd8xkv9dYXXgZvcUKE8lAOcP7g5k+c4uICmNA1yqwGKWUVJ/DVq5+rnLxSwG6r27j1azGaBE5Us5C7zrGRzRy1a3B5AVPKFyFUcqAnb5o/qdtWLNTSfL3QMaXrwl9aAsLvT/sywrLEim5GGF7UKsvAtTuRuJi5EOVKQA57lBPh6VCN+wjoa+77HHSfykoNi+BhBPIcS0A6b74VOHz9bb4xgV45iQYkjCwDklj34UxfKxDTUgLpfGfHOVq6VSKBEdT6tNYV6OG9olDb/H/FKKTQafrOdBqWzE1J6qXzpJPjfTApEjhm3EdeQUu7D3A16h/ITNOzrlANISDwWPh0qBJSLueClh3zp2z3dqwaa90HM19elOPqTOvgApk1AXqNXP9HHT6q8QfP7ls4mPN5I9zGWWorDfKu7yMhVBV+/oYagRW3B8yPa010wRy2J+s3ShodB4EYYviM/oj7Pqa5xQq8tTRB4/ya/4ZWD+seJtO7BS2PKMGiR18GUirrMUQuk892oZrbgktN3ZC+QaoWzPMlqAGvoB+6+u3ZLyuU8Qvj2sibI9/T9eE7xEHn3ML66F3QEfCaiQ9R/6PGRY7J3l60BYuKpObg+X+yBEm9jBHH03ELRbJyxvlRN4NH/6VJ8xPJ8c4G9RTPQ0gCVLrvNFweoxuPL2lna2NtTcpZ9ReTqcZeN8qdYZWGxflxCbkdG2oZON48bGSzNzg6DearlxJt9ve9P01twKWL1JieJ9K6K0IvdXoh9jjlICAOxAdGE3NhBKPiYu7bj9TrZXeFJumTbw20mdHebGBWvPlwAXa+b/zag5pHFlckiU5rYPjey7f/E76k0Q2QyqBTCiWKI407FEPonVbAhD+VYQFAbVeuXQkZI7ZmnuSaqlFHpWvaKbVY3P/qG35xewD/YAXtm52JpXlojmOEmG/fXr8uwLAbhrFxHqTwvcTyUgMUjT/NtesbJ0LgxA8EHqo868aGab4xnRs0qM3NeTvLxNfq9j9r83/y0cJw1M5Qg7lp/fkwcYVG0NZSXVVApBLVxgAaZ/0stciWB65K15B4u3HSqO0MhnKZi71spdBZvlMDK4eoAJ4Ici/IL26foZ6XiJArZNpoHHUC0C2F2F/4ZsGBwbnMInD4IK1kNhcwUvjAoF6X23N/skIipViOC9uSfd+7Wld2F7rZsMbVAnY3m8Y6JGE2Owl3rm5SnKyI/lTiWiWMNRneNznJV7cmrovbvY6aUio+ogkjgbwBasXLOhmQetJu4/3NGmSNequekCrudveZoD609On9xyQWQWRnQRiT7M92Vr5jZdoF0Oy3PfEK1a0hlzC4spohce6VB8Is+Q1ym3nT3lvUZXjD6EUxcOZ3xFoJm7u9qysCHGSR9XedpAs9pYI1VM9hTzkYalHUTfIxb7G8i2Yw+2lGPpW2J7/kBXS4kmTvzWv/mvqsRhJnMisTdcdOIrp42AoeV+3NTW8S8YNE3JHguFkIh3mpHQyZiQAgGlAvG5ug5r0BX50hLryL+VTE8TWvyoSycgYuwnurgSDwoMBghbepcgSPxd/zNutPW9GGEYBS+NnPDMvCefZEIk2h+CP9NhYZ4TliZZrQbrmn0dD3tRw+TUO+oHeE1J7zbJq4/RcJ/uItc2Q7yh1JvnfAy7KcmD4QvgIHPK42PtzZHbtxVZo37UtJwkLOjIgxUqTmD/fN/Lrq0cPrLFO1WRqgMb5x0gx3mtv0/MyVbGElyimiO2bxqbNTdZwHw2CmhLV5TUGYD0EfxzVboctaahEfXoymIXOFvJ9XJzon8/gaegglgC3bt4XZjH70tXbMGr/7PRLGFF9PniziT7+SG5spT+TvvgO1gG7+LkanaGbVtRj9Q+iRk3Su4X0BkeVnPedeLIZlOTX3TH8TG08E0erdzd+tH1nffUnQy6kcSNIUZhoTWGhaRcB186Dag3/v9vOj0YRbdhQng1tMY7Xaco1yDLfQqb5TRVvpG+bEALl/TnXYyNbKnLoKwc5IuooSh6gTA9zvuKo77T/huf3cu2boYqtqwKtAZZiYHtcdvf1p1jhjnOmCZGV9C96S1q/MGNxfHTq5elhxlLdzputuXmewsdhZe56nYmk9IHnlypb05gMZpGUXK8shUEdFIiDuCdSGBqyMafIUPd5NS8yD8D6zIs5cSKMDKmuKhbzs7AgPoyyoeQ9cITWHONxHCUAkUqvYoenBm8AsCxqj5RZ7YE+fpq+ENH/gkB0wevKPu8REcC7U4yRuQEZr+rfUUP2X7lgUOtQqKDZ9iE/9CxQb1+UwxmET3xQDjLZVbGU9TD341HCTOsHHEjBcCxtmuxMBj+HJugknaI+TYgUfrXPHR5IJFt/MRSZJlbgfm8SKfUv98S42yWc4+pvEu2qqey4oFxRvz9cj4/+S/HRLXUw62zhTwkaseielT46moZBgUkjHzfJIh7h3G0KPYqAIwwxEXdSCuWxr9PSG7iq2Fc6fn9umIYGQ4jWABUHmVJ4jVC9n+yoIA3jJWfOFSS3NbuRm670pg8+5CbMMPcwpATWiEJPJOhnPDTWYB7VjG1LH1FwUK7+XSAE7XE7OzND/YvWptddnY8rZVWDA0UtVJBT6aVT8rdu9r7BTMWIr4j3E5Rxh9yD9yMXkxOEh5QKWb/zhybkpmwj+VcJjzBa69zbREVT7u7KlNcQvuAwq2Ab4j/KfHauVJrdTl23sfI1mSQ3gWxAHmll1ZIJFCFPtAdL4M0UshdmRb/DWEzfa4Q7d4PCCb90wSFaMXt3kqiaofBvcRwbu6FH2pGQOU7hVYlyCUz/XUiCnb3BdRM8+Vmx6JF4LrUKLixpP2c4dED25MUpLM1PT7QbKh9z1cqdLvtjXSUn6iA3hKMd/I38vKFEG4w2w2aTMuFs1W8+NkkBv2zNSKLUacDS/aWWWgdHIeuH2xJpQAb/YpGfZNPVT/MSO6KABXPaaCSqKvkqXD2hjmSoo4TCKzpz6RvVqHS8L8+C8swX8DA2lqd055xh5Nnnxq0xmHQYWJ6oKx/Bu99rkwiaFxi0BXvxif00k0xbcZXkkjz9u92ddclSqX7OoXHcc6qSPUpFFNtRr7lF+HAtb09hd0doh1bdOcCYcFwuug08pHrBdmvGzqBA/xRPEXMPF8fkGyc/coIhY5E8FnMw6lzhYy2+ZFLtks37qP4n+hikKapoPzoSVnWnkc6cSrjGyAXa5yuTB3Ldx5JXlSEX4HzBQBsSfR5EWFwvU4ZUaMVb20P65cPSqEuiwaiZFRH1ks0TFLsIGACuQWrc4I+TkxBlIbIHqLGE0ZcE7lhGhVVB4hkgo2Ecvn1xNBKUyQ0wg+U1sH/UT+/fvJaLeh9U/8Vz2cWvdR1Qi0aJze2FJw2Trnoc6jX+3xDEBrs+kO3gzBgFer/3ZUdCLAY9SRDQfKzXEcn4Yf14M+aP81fCQmMowi8O4t0PlyDCLzgDvtoAZaWjGX/H7jLK6/sFvFcfa5ogalYoinlmg34tN2FqPe/siZ90WBNBkVNCayGnh+7QtPLQRc60fRhatlto4MWZkKxyEt7DaHQCsyWj8wtVw944zvMaykRAsufplaEsfv+CM/Hq0OVJoHwWrOTYIWXGk7cAl2V+oJeC21CcqEiFRvV87ETgZJH+dJ+/YNx78iu+RzUZcwvA5zhTOiARhWNBmvZXIeMCQcLmWU9qVU9dTNsnydG/ZkxbYGiHjX8Q2okg3XtraDkn+9KdMeR1r3F/sjb0B9+wv1LfgoTbHZR3+7HyeAEJ3HQYvteuuCzvrn+LYwZ3r8tIs22nuiARXj4Ppro6XOgIV14DFytF/rHy9muptHxPeNDte3h97yR0x6e2szY1EaBT2xn4h077QmHE5UYvKcDkYqkiHYfwbdbWgLx8VIKkEgmxmrDGu88f4E7KZjhe6aEH4GHnaBo5VmW6NPO5YzEWlbYJ0RgvfEJGqhnMAqQR3QlRQ8YfazI7j1mR5qOvGZ81IPIhn97LB8AMihMqacX7fHKM1IPeHr5gmP2KxishSCgJ8QPifg09NoPPa7Q3x4GjfwDJAJ9kuBaXoA2D81EkhzL3YodRG2CZI1RGrroRJDKLQRpHGP1prD1gVJYWHRIQdu6gc+0r/grtcT5uCX6YR0Xn4Kr6AKhUCZQa+QRUIU2kmW7uxjUJlf+QqHEGaJk1V2OmXzgBV7mkaULRtDVNDpMP97jGmwN89MoozFoC6+RcP3WOEccWiVO1WzeQF3HCxFrP3AMYODhddj82iGB+LJkS3d6XqZXpxJz32BXV4G2tyIZIVC7oXbu9353uUqI8TFlPrOaxUbR0v//2kMXhiEZHoSpHQacsjGIApw1VEqaTKXRxom6CVzBD5qMVsAlb8J1N9z0WfnBI90gdXNKheY1ZgCRHBAVWIoxGTZc6ENYZpgPMIBF8C+R2r4utxG/yBZjdMC0HLIEP53DMYXCMtBKtTvqR6xz6xSFWjBYDKbYleAydN6CuEUIlGt1GJyLScH7/0cfrZxysAR9XqcJua/7aIrR61MSbIJU3SJMUILuBfOswO2MgUj0DtjLWWuEzHU9Hex3MR2sOIMN9rBySqja2s4XBxSq5XW67GHs2Za+H30Djr+i9HH2m4l7LCu8YVf4DudvWjMSYD11qLW7CGzAPMaKrwqeplMnKfQ54zF0tm3DrmbslIK8ozm+HlDftt+q8vlpAI5oRvQZfH/pzdWAWPvqKz9wPznuBoH2IofJtHysVjkFc4Vd/KN0xy91KAr1dBfU5j4ZUVv5Nw6hM0NSU60l5zots25WajxfWCkn62EZJuvWGKh9LRgIbtu/bKmvBfJYlXb+6WCRrEFh4D5dlUXm7nLY4Pid0gZyCYT2B0Q9qup1iaWsZxOlvzmn7OoOAyhEN32AwcfbQoaeXbTO5E/w6Z4WLz2/Ov/a21sAuMDe3Rl/Sw8CYQdpDPqI+KxgcexlaHfMimJfCugKcJJ79PtubL/XaQq8xbPSw/losJ7lwCWF/34vL19tkOCTfZZIsJpMjyzHF3hEoVUaFtrv10AwkobrkUUSmxXiRk2pmaG9Pngt0C4L0Trf9r2W7C68Pe1c56a+ChONT0qe1oE62zh7y6ohskSHQ2jCctV97r0InXNTBwDeXI4pif6NXIYIyGVB0fWylzeMUdRIPWckOmc3w8sWhaThIYZzfYXJBrXlD+l8kFKv0c6M8x8Hozb2V88ZxvQyk4SaUN4h8gwVIC0IwurRNl9XxbvFdN48+5Qf7K+/ysoh8zOEyZQDMUyNVXJ2/SCtMyZyTGVcr4t1SFRLyNnuWSnvWkTKtBpImWMphYJoImUg6vDzLfvraPxBlqFBdbLUdnMC82an5abTdqvHCShmzbSNAulrgaPg9bdR9NLVE3EcognH5sPEP8VBNYl54sUrTuMDe7KI/DitK/fHNI8wC0OXK/jhVUZ7bkKcNRxJoIgUDp4ilpmzJCKPWr8am+iORf0eRN+BJMMOLCM0qQFjjCoqcaeYN4Ay8OeRgQTKnn6lYJPBKmERF+G8VpctTNPTF2QDg3M8A5cLYJ3kIpbzWA5Z3gyhDJCYf+D+FDsYlfUIU+BsO7zV8ZkmHpy23ARIBi0j6SO2nFHWJa5WJBwqJtMc7C+aIqW8XeOSFIahw21Yq6fx+PWxD3hCrrNlmGHd3YwOpZNXlw67k1kcTapV2cecWCKPw067wDuqlTK23ajQmbWT1YyYgq/oBsbxbs+mj2UbbeyhSNfALwL7uTuOOqevmFO0mXt1u5DGIpq1ULIISYuKv9sIFpTiy1h4CEQujkp72ZMo+YzlF6avbe4nMNmwBg2HCHfWLA0Bf9DyqB+3nIcgBPYaR20MJveFWV4KkuwsUehLCFZhlakgHT8h8tIlW+EoRDjxdX9Z5e8WUO1PmnhScXPQdDcyF1UrIKXHnfoLYMDKXV5g6JDn3IY331HtQjEwi0E7VpGTiIx+rfYZIYDVQop7NGhoeXChB6NdrJzzcu+le6swzT1naK32r+T366gSwgrIo69Ksic6ANeMoscKhqHVOibTVtHcQW7KIMZrp2adPXpVm463tZ5CmZmFDRg1raXuhjujH4tlK6RcpSHApS9hlL+gHFTKOYclzCMaKEkO34UwXcTMNbTc0J3X50xb05noJ0TeGnSRBXMlO5qqatTscgDv1LUypdhJAvqSlxGeb1+/m4kKep2T41zegW7nKD8hQOFVZiwTtSrvszkNILpZv8aDEpdCckt3TtzTlT4LSjQX8yvR8oDgVe2cIzAfaM0OijHeihYOzdzV/CFs0rZs0hsPCKwuKcrdXSTYpU3kGp//5YBAGt1C1yoa9Hh3PRy3mZvRu8Im3vUtRt2ssUQxh7zz1joVIYhQEHstw5HSmeVp1ywSNBaBt/4jiHvPXGyMSokDyOSspmoSwrqqKVRx2/HZYHFuP5tEiHb/qclJERBO7FT9Xf+q/k/f878lQAUCs4E0Vb+yhVNWA6aWc2u7zZPsZA3a9RuPlB8Vp3HIVc2TOkC7Vxxp4nDHV/OWji8hD5eamcyWDVOTXS8Xu57mobbL/iNZJrnhDU1WfBsq37KKIreFdLik3QiNScIwzHQPteEo/FPNj64ebtk73kSdclQu4tCFQZBaZ/2zs6eDReArQKVsxLk9/LD8i419QZ7useDcMHRVKVUGPr0IdSNi2vb7mbbOoPMMp8UfZiquIAPdXbjdQ24e77jWr54QIEpwHMc9M6paPE1bHyIpvvHrSo76GGq19ThJ45j229zlgGn8GrVnUxuvTDX8jTsw4u50Fc7crPDMZx5eOCIBdjmyTyD9s3XQ+ooUepbLWO8I6EgwYgIBbukwd67vOK2ifgYg0DipOuweRxkVbiFWlcb3kyOBknQDVhnPoWU//PAbbmx0TOa3q2pDHFujBtwzi4gcGcNO7UM6qv+lCSui5o6YMywugDDF
scenario:
  id: trojan-war/1
  rules: trojan-war
  title: The Deeds of Diomedes
  source: Iliad, book 5
  story: Achilles keeps to his hut, and the armies meet on the plain without him. Athena has picked another champion for the day.
  battles:
    - {turns: 8, first: greeks, greeks: {start: line, chariots: 15, counters: 5}, trojans: {start: line, chariots: 15, counters: 6, plus: [Pandarus]}}
  special:
    - {name: Athena's Favour, effects: [{gift: {hero: Diomedes, counter: strength-and-courage, count: 2}}]}
  victory:
    greeks:
      - {needs: [more-points]}
    trojans:
      - {needs: [more-points]}
  map:
    reconstructed: true
    lines: {greeks: G, trojans: T}
    rows:
      - c c c s s s s s s s s s c c c
      - " c c c c c c c c c c c c c c c"
      - "= = = = = = = = = = = = = = ="
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . # # # # # # # # # # . . ."
      - ". . # t t t t t t t t t # . ."
      - " . # t t t t t t t t t t # . ."
  heroes:
    greeks:
      - {name: Achilles, class: 3, attack: 10, defence: 9, move: 9, kind: star, printed: [class, move], epithet: swift-footed, also: [Akhilleus, Achilleus]}
      - {name: Ajax, class: 3, attack: 9, defence: 9, move: 6, epithet: towering, also: [Aias, Ajax the Great, Ajax the Greater, Great Ajax, Telamonian Ajax]}
      - {name: Diomedes, class: 3, attack: 8, defence: 7, move: 7, epithet: horse-taming, also: [Diomed]}
      - {name: Agamemnon, class: 3, attack: 7, defence: 6, move: 7, epithet: wide-ruling}
      - {name: Odysseus, class: 3, attack: 6, defence: 7, move: 7, printed: [class], epithet: resourceful, also: [Ulysses]}
      - {name: Neoptolemus, class: 3, attack: 7, defence: 7, move: 8, kind: star, epithet: fiery, also: [Neoptolemos, Pyrrhus]}
      - {name: Patroclus, class: 3, attack: 7, defence: 7, move: 7, kind: star, printed: [class, attack], epithet: great-hearted, also: [Patroklos]}
      - {name: Philoctetes, class: 2, attack: 5, defence: 5, move: 6, bow: 7, kind: star, epithet: long-suffering, also: [Philoktetes]}
      - {name: Idomeneus, class: 2, attack: 7, defence: 6, move: 6, epithet: spear-famed}
      - {name: Menelaus, class: 2, attack: 6, defence: 7, move: 7, printed: [attack, defence], epithet: red-haired, also: [Menelaos]}
      - {name: Ajax the Lesser, class: 2, attack: 6, defence: 6, move: 8, epithet: quick, short: Ajax Less, also: [Aias the Lesser, Lesser Ajax, Little Ajax, Ajax Lesser, Locrian Ajax]}
      - {name: Antilochus, class: 2, attack: 7, defence: 6, move: 8, epithet: young, also: [Antilochos, Antilokhos]}
      - {name: Meriones, class: 2, attack: 6, defence: 6, move: 7, bow: 5, epithet: Cretan}
      - {name: Thoas, class: 2, attack: 6, defence: 6, move: 7, epithet: Aetolian}
      - {name: Eurypylus of Thessaly, class: 2, attack: 6, defence: 5, move: 7, epithet: splendid, short: Eurypylus, also: [Eurypylus, Eurypylos]}
      - {name: Teucer, class: 2, attack: 5, defence: 5, move: 7, bow: 6, epithet: keen-eyed, also: [Teukros, Teucros]}
      - {name: Nestor, class: 2, attack: 3, defence: 5, move: 5, epithet: old}
      - {name: Polypoetes, class: 1, attack: 6, defence: 5, move: 6, epithet: steadfast, also: [Polypoites]}
      - {name: Tlepolemus, class: 1, attack: 6, defence: 4, move: 7, epithet: tall, also: [Tlepolemos]}
      - {name: Meges, class: 1, attack: 5, defence: 6, move: 7}
      - {name: Euryalus, class: 1, attack: 5, defence: 5, move: 7, also: [Euryalos]}
      - {name: Leonteus, class: 1, attack: 5, defence: 5, move: 6}
      - {name: Peneleos, class: 1, attack: 6, defence: 5, move: 7, epithet: Boeotian, also: [Penelos, Peneleus]}
      - {name: Podarces, class: 1, attack: 5, defence: 6, move: 8, also: [Podarkes]}
      - {name: Sthenelus, class: 1, attack: 5, defence: 5, move: 7, also: [Sthenelos]}
      - {name: Thrasymedes, class: 1, attack: 5, defence: 5, move: 7}
      - {name: Ascalaphus, class: 1, attack: 5, defence: 4, move: 7, also: [Askalaphos]}
      - {name: Elephenor, class: 1, attack: 5, defence: 4, move: 7}
      - {name: Menestheus, class: 1, attack: 4, defence: 6, move: 6, epithet: Athenian}
      - {name: Agapenor, class: 1, attack: 4, defence: 5, move: 6, epithet: Arcadian}
      - {name: Leitus, class: 1, attack: 4, defence: 5, move: 7, also: [Leitos]}
      - {name: Machaon, class: 1, attack: 4, defence: 5, move: 6, epithet: healing, also: [Makhaon]}
      - {name: Schedius, class: 1, attack: 4, defence: 5, move: 7, also: [Schedios]}
      - {name: Nireus, class: 1, attack: 3, defence: 4, move: 7, epithet: handsome}
      - {name: Automedon, class: 1, attack: 5, defence: 5, move: 7, kind: replacement}
      - {name: Lycomedes, class: 1, attack: 5, defence: 5, move: 7, kind: replacement, also: [Lykomedes]}
      - {name: Eumelus, class: 1, attack: 5, defence: 4, move: 7, kind: replacement, also: [Eumelos]}
      - {name: Ialmenus, class: 1, attack: 5, defence: 4, move: 7, kind: replacement, also: [Ialmenos]}
      - {name: Medon, class: 1, attack: 4, defence: 5, move: 7, kind: replacement}
      - {name: Podalirius, class: 1, attack: 4, defence: 5, move: 6, kind: replacement, also: [Podaleirios]}
      - {name: Stichius, class: 1, attack: 4, defence: 5, move: 6, kind: replacement, also: [Stichios]}
      - {name: Epeius, class: 1, attack: 4, defence: 4, move: 6, kind: replacement, also: [Epeios]}
      - {name: Arcesilaus, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Arkesilaos]}
      - {name: Prothoenor, class: 1, attack: 4, defence: 4, move: 7, kind: replacement}
      - {name: Clonius, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Klonios]}
      - {name: Diores, class: 1, attack: 4, defence: 4, move: 6, kind: replacement}
      - {name: Amphimachus, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Amphimachos]}
      - {name: Thalpius, class: 1, attack: 4, defence: 4, move: 6, kind: replacement, also: [Thalpios]}
      - {name: Polyxenus, class: 1, attack: 4, defence: 4, move: 6, kind: replacement, also: [Polyxeinos]}
      - {name: Antiphus, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Antiphos]}
      - {name: Epistrophus, class: 1, attack: 4, defence: 3, move: 7, kind: replacement, also: [Epistrophos]}
      - {name: Pheidippus, class: 1, attack: 4, defence: 3, move: 7, kind: replacement, also: [Pheidippos]}
      - {name: Guneus, class: 1, attack: 3, defence: 4, move: 6, kind: replacement, also: [Gouneus]}
      - {name: Prothous, class: 1, attack: 3, defence: 4, move: 7, kind: replacement, also: [Prothoos]}
      - {name: Sinon, class: 1, attack: 3, defence: 4, move: 7, kind: replacement, epithet: smooth-tongued}
      - {name: Thersites, class: 1, attack: 2, defence: 3, move: 5, kind: replacement, epithet: loud-mouthed}
    trojans:
      - {name: Hector, class: 3, attack: 9, defence: 8, move: 8, epithet: man-slaying, also: [Hektor]}
      - {name: Sarpedon, class: 3, attack: 7, defence: 7, move: 7, epithet: godlike}
      - {name: Aeneas, class: 3, attack: 8, defence: 8, move: 7, epithet: dutiful, also: [Aineias]}
      - {name: Memnon, class: 3, attack: 9, defence: 8, move: 7, kind: star, epithet: dawn-born}
      - {name: Eurypylus of Mysia, class: 3, attack: 7, defence: 7, move: 7, kind: star, epithet: mighty, short: Eurypylus, also: [Eurypylus, Eurypylos]}
      - {name: Penthesilea, class: 3, attack: 8, defence: 8, move: 8, kind: star, epithet: warlike, woman: true, also: [Penthesileia]}
      - {name: Asteropaeus, class: 2, attack: 6, defence: 6, move: 7, epithet: two-speared, also: [Asteropaios, Asterops]}
      - {name: Glaucus, class: 2, attack: 6, defence: 6, move: 7, epithet: Lycian, also: [Glaukos]}
      - {name: Agenor, class: 2, attack: 6, defence: 7, move: 7, epithet: proud}
      - {name: Deiphobus, class: 2, attack: 7, defence: 7, move: 7, epithet: white-shielded, also: [Deiphobos]}
      - {name: Polydamas, class: 2, attack: 6, defence: 6, move: 7, epithet: prudent, also: [Poulydamas]}
      - {name: Acamas, class: 2, attack: 6, defence: 5, move: 7, epithet: bold, also: [Akamas]}
      - {name: Asius, class: 2, attack: 6, defence: 5, move: 7, epithet: headstrong, also: [Asios]}
      - {name: Euphorbus, class: 2, attack: 6, defence: 5, move: 8, epithet: long-haired, also: [Euphorbos]}
      - {name: Paris, class: 2, attack: 5, defence: 5, move: 8, bow: 6, epithet: handsome, also: [Alexandros, Alexander]}
      - {name: Helenus, class: 2, attack: 5, defence: 5, move: 7, bow: 5, epithet: far-seeing, also: [Helenos]}
      - {name: Pandarus, class: 1, attack: 4, defence: 4, move: 7, bow: 6, kind: star, epithet: truce-breaking, also: [Pandaros]}
      - {name: Alcathous, class: 1, attack: 5, defence: 6, move: 6, also: [Alkathoos]}
      - {name: Archelochus, class: 1, attack: 5, defence: 5, move: 7, also: [Archelochos]}
      - {name: Cebriones, class: 1, attack: 5, defence: 5, move: 7, also: [Kebriones]}
      - {name: Coon, class: 1, attack: 5, defence: 5, move: 7, also: [Koon]}
      - {name: Hippothous, class: 1, attack: 5, defence: 5, move: 6, epithet: Pelasgian, also: [Hippothoos]}
      - {name: Iphidamas, class: 1, attack: 5, defence: 5, move: 7}
      - {name: Pylaemenes, class: 1, attack: 5, defence: 5, move: 6, epithet: shaggy-hearted, also: [Pylaimenes]}
      - {name: Socus, class: 1, attack: 5, defence: 5, move: 7, also: [Sokos]}
      - {name: Pirus, class: 1, attack: 5, defence: 4, move: 7, printed: [attack, defence], epithet: Thracian, also: [Peiros, Peirous]}
      - {name: Phorcys, class: 1, attack: 5, defence: 4, move: 7, epithet: Phrygian, also: [Phorkys]}
      - {name: Ascanius, class: 1, attack: 4, defence: 5, move: 7, also: [Askanios]}
      - {name: Mesthles, class: 1, attack: 4, defence: 5, move: 7, epithet: Maeonian}
      - {name: Polites, class: 1, attack: 4, defence: 5, move: 8, epithet: fleet}
      - {name: Pyraechmes, class: 1, attack: 4, defence: 5, move: 7, bow: 4, epithet: Paeonian, also: [Pyraichmes]}
      - {name: Othryoneus, class: 1, attack: 4, defence: 4, move: 7}
      - {name: Ennomus, class: 1, attack: 4, defence: 4, move: 6, epithet: bird-wise, also: [Ennomos]}
      - {name: Dolops, class: 1, attack: 5, defence: 5, move: 7, kind: replacement}
      - {name: Melanippus, class: 1, attack: 5, defence: 5, move: 7, kind: replacement, also: [Melanippos]}
      - {name: Imbrius, class: 1, attack: 5, defence: 4, move: 7, kind: replacement, also: [Imbrios]}
      - {name: Pisander, class: 1, attack: 5, defence: 4, move: 7, kind: replacement, also: [Peisandros]}
      - {name: Chromius, class: 1, attack: 4, defence: 5, move: 7, kind: replacement, also: [Chromios, Chromis]}
      - {name: Euphemus, class: 1, attack: 4, defence: 5, move: 6, kind: replacement, also: [Euphemos]}
      - {name: Odius, class: 1, attack: 4, defence: 5, move: 6, kind: replacement, also: [Odios]}
      - {name: Adrastus, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Adrastos, Adrestos]}
      - {name: Amphius, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Amphios]}
      - {name: Democoon, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Demokoon]}
      - {name: Harpalion, class: 1, attack: 4, defence: 4, move: 7, kind: replacement}
      - {name: Laodocus, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Laodokos]}
      - {name: Nastes, class: 1, attack: 4, defence: 4, move: 6, kind: replacement, epithet: gold-decked}
      - {name: Pammon, class: 1, attack: 4, defence: 4, move: 7, kind: replacement}
      - {name: Gorgythion, class: 1, attack: 4, defence: 3, move: 7, kind: replacement}
      - {name: Lycaon, class: 1, attack: 3, defence: 4, move: 7, kind: replacement, also: [Lykaon]}
      - {name: Polydorus, class: 1, attack: 3, defence: 3, move: 8, kind: replacement, epithet: young, also: [Polydoros]}
      - {name: Dolon, class: 1, attack: 2, defence: 3, move: 8, kind: replacement, epithet: prowling}
  tables:
    combat:
      - " -  -  -  -  -  -  -  -  -  C  S  P  P"
      - " -  -  -  -  -  -  -  C  S  P  P  W  W"
      - " -  -  -  -  -  -  C  S  P  P  W  W  K"
      - " -  -  -  -  C  S  P  P  W  W  K  K  K"
      - " -  -  -  C  S  P  P  W  W  K  K  K  K"
      - " -  C  S  P  P  W  W  K  K  K  K  K  K"
    chariot-move: 10
    gods: {a-god-fights: 3, strength-and-courage: 4, render-an-enemy-helpless: 2, deflect-weapon: 4, stop-weapon: 2, mist: 2, rescue-a-hero: 2, rescue-a-slain-hero: 2, heal: 3}
signature:
  by: greeks
  key: loxLmfIJcA3AkeSm/pBUeeUr3/K+u0HqOSN1HKDzcqU=
  value: GivSPSjqAcGeKztk0NDyBOYCHM9dApoJEbzUVFpDECbLU1NOmgSZLDK7p8dD6VQdpM37Wl1Zd0xKd8EaXlebCg==
