format: herald/2
offer: greeks
game: g
id: 434f2b39c56acf6bc32c6b41c6adf58c
rules: trojan-war
revision: 2
made: "2026-12-31T12:00:00Z"
reproducible: false
pace_hours: null
name: null
keeper:
  key: aF3A2yr3eWpZJ0iy/TqxPvorxLI/eiEFktzkAI8faKM=
  commitment: 65c545aca4fa33544509837480fa5c35be4bce6e3875308bd5eab662c753c5d3
next: d0280b3fcb3d1e104c053438d3dc10a49bdf898dc1f591c4785cc45bb635bba3
view: hrqyvXjwCHKzEeccmzSi9u3UDQX18/o1eTKGjImNXGoeuiF662pzlwBbMkYWfIn7LXHoagqAOa09d0RUcXQTrfAlijF2p3zJeQGi/SsN1/Hx1hvylqzuTQAjSi6lA2YibZ1z8KEtsd4b9Hz06Zhs1E5PfAyjT7Ni/LkFT6Q69dFwSVb35/3t0KpMvy8cGA+5xgu/Mw7ZhkbvBvHIam1TY4vRB7L0fRXVJjgbULz+qL6x6fhmtb+15sQ22JjnO4RiLIhKOhjDjfqllgLzAW1Hlq2hgEhbdMzGm0D4ypFL1gnGfQOly097K374rwmbwz81KJHsbFVRez8i7sHkNqh6hj323N36jYvoU8PLfxmOSLUDryorDR3LCmRYRYKf6JbLVkFoAPhDk/ZgY0Qpew2oxrb2xWLFpjXeq+AMLux0mdm0NaAD2lmSq9S34F3Tty/7BoBGjXeFwFX/GR3o/aIug9BgYDTGvJNzxnJZd4rrnv513lKjKyS5nJZRf/NhLgb7kpRVglX/5XlGwxYkhTxDLSovL20ZrYuD8glnb+jTUEn4rC6h7nh9fXly+YWVTKkdt6hqE7Bn2UF1/XS30xpdRcoQplsXAdlkogEAuCD4EwkJt+mrWA3buyV7YY4OBATbuCBMKPhzPKuNfbKdqK7tcf+JmJ5GAUBx+H0Z2TdvDV8C5A6s98qJA738uPjTU7sjLkleJtxc5L0FbjYt85IhgNdDbdLwMWGqQBfAYz/G2gP3CjvIaIjOxvZxZKqd57Gtu529iI/YrHD4YaMnE/sM1CMD5opynxFm2mx7Qci0Jy0CF6KSkbaF9p8vNoUXBg3M4EWJ47V7nR7l2xj8w5nO0N1t1W7z6IhVcDn6GU6KOdYGzd7NXb82ja9fXQdHnUt2+D4YBjGTbUtrDgnqJYOUnpXZjTo21M/S9QbU9DezK6FlS2UfCa8k7TbPASG1hsd1Y2w/3QqMU710DMN3+KCLcaCzq2l38ojrdpbsjxO4g3s6skeTvdJqzj7buGtQ83aeI5Lw9qjmfokkzt2qvuq6Gi0v1LVuHYGDZtTXJ5FY2O6DvMVfR/1G05RYj62D7oQOb0KkMH2rOdy6CG5uq4rAKviYCCTy0jPhLVO9vzyvJMsPB9awgm8KW628C9aYfv4x22lfGf20DXAZq9/L7uL5hfvtLA3HX9Fd75PXCF/vpSyKSMDePSpJYmGytpuaY6mTH77U+V8Y3GOEc4GhmIyliAOua7ci9vx4cNYOqnNxtNMwHil988U6I6iJHYKqy/E2Q9k1KNjdP5OaEaBgV0vEKUf1QG9SE5LITUWNN2uMrWxIp6Di6+dn6IU8wBAiPmG9LVbkZAhF3Xw2Jq82Sozbee6SLzf4qrRSBHOy5Aur+OeWII+WmsqkIGyHd0oISFNYlfH6/SLdr0wIzuuak9AI73B6tmu6OMlmbVfSIVwjfavkKTnILWYNyZgGF8iV9R3IatmY7o2luCuC33YaZ2V1VHDKs3zrVQZxYIvL6pthCLMqFS3ukqAI3TIZIOPeECnG00qLjNwwyHvQ9W38xGHXgMSIsRDQsqpPwKfZwIaLl5kCm/ODzvvxpss0/Xj8AtoaHyiS1IX24ggGlRBpc71qa+V6SAbFTD47/+dVuNRgzNOwZTOrZkVJBqtFc/4OEpMxhTxd0GFwNfG0m5Q+ZSjLOKJjcdDEnOkKTB5zP3bQK8hgi5LsU1dnYUnBvDyV8uDrNjX4JPSykRs/5zm5UVrQUtyUdFtOgHdfLxW5dfqQznOzA6AOOjGuh34vpv/AUB0M2s5IMoqkvHy/JrofdXttijVXLwoA/l3s+I2OGGKY01K90+bGQbf67wTuTCA5Lr647deJpxOrDnAxaQX044f6OI1pX+dblP7EEG+wfAsO3FlQuO9yM5m5xKHbXGyvG4A8Z4e/nHPtGiP+UFrXeiLpt9Kq0nurrjAAsCObEQTAP4tpOetNx3UFiwCluXaq5/vBRATrTPS4JOilMIuXu4ST0/Aep8e/6bGBsr/tEGNW8VmS3Xh7NaurJQztpS9b2MmT7oHkfO21Cto0Z1YnlQ8Q1XiRFebSBKBpS2RC/cAz7NOM7TmfCbsY1uoJHmb3INNIdkHBSgHpYs1Zk2+MfG8EfjFvJKgVALXvuHHWO9n4VPb9PezjZJCMIWdxgMrtQx1CadxvsztCpchkrU1tHYBiz4n+okVarerYAjhOQYm0BrMI4YjMQFTPHueecMyp9tlY0XqHWT/7/okhZvTll6cK1FnPucAhBYWzvb320/umYA6QzgwTFloG7ttNT4IryBqoajDYGT9crQfTYY5UyepUbE0s2RoC+JsZeTgwloHDZW8Y05TRxIGA/OA9Bth1bxV/jHQt2Plv6+A8gccb4XPtQjDHHjbY5+rbw1+CoPtshNRlbF66MF32VyIS2rumc8TEVgMdyjaB/RTk/O96Un5l1+6R4Y6qsHxcjlKH4mm4EOAJXGw3P7IIRqnhRAFB7hymtCw5ln0Y/mxPodzJJ5XcOb6y9P0Od6dpW9JPFt0oF5qVdN5pWevRaDcBOn7JxliaYdgkU+PmPf5ElFsBmDcoa7hNrdUV64YcPm/rddm+NKPaqwT8518zXCkBgqfowUvN/C+MfuJ42Y/23AkHtdqzEbSkuEp7NzH0HZJLDks1R1iTz+h3abW9iSuhosbzKSZOwZAkpE3vU4viqf9nQ1z+NnBr+sFNCXpA0xalR6BAzIWZ0rZ07Yar54vk70lFOsbvVnQtzJMyaQ/yBEQjflaIkJPjbqy7c7neVIHEaCGacaJ1D1olP9ZRocVMnd0kWJac31oGD7huJpj+Pqugb13VZ+H1I89bAmme7gE+k5anriqk7fpvf5/HXj5O9sSc4/wbBIam2UY+uMgnDvGnHaohCyzCWB0w1Rll1cW9HvXLv94KeiByOzXdplT3o2kNefkPM7hmHuQc/zYLS4DUlHqnbHeFKM20n3d+MIxTdAhJqtjyvBpvWgEq0PMYq7TboBK/3qBB7cKkJ2Fy5Vu3s03SM7RI/4LIt/pJIwbw97ysg7UJ0LWNV2r72v/B3M4JQ98xRnxejG1/vnQNGQvQwvcdt4EJOWzudQNVGYAuY+9eOkfQoj3ptZyKnQMcMFw4OIG01AM6HvLFkqlbj7kv/MCrYHFRhFCAL9KJ0usaVbdO7v38abEbki4elKYRke/pUggc/1UU63Szf0OfGo8uqE1njnw6+z07g3/it4KvpPjkJllSgY18trOgx0ftbYrF30f4BXQEtpnWTJ+bH1HoxVd2bxB3yjLdCdtvnpHXPZdI/8jdGhdThf8WNJJrbgqTx21KD2rP1o1pHwzdkEbnMK0gljPL5sjG9A/1BeDNSTFfzwhp6i+RE2c/9oKZiBKbt2qmYhGdCmXy3asTHBiUS/fEQqCARuniGiSD+wZnvxRI2JsG0WCe96FjMFEcp1uKceLrvqqL47bBG2cs1otMBImTVGV3dpmYR27uvCQviwtIwsHojJ5QSz01nbMTlFp/kYy3KGOqGgVQOVxQfxnOHvltgakRCl6rcyplUV8UkDS4AwkC6ZC0Np0ToEjD23D36o/IJvBXAY6E5NvklPUqpzbt3wPcCozSZDELRsCdD8J4X49G4G00o7jYO/OucV9zExznXKyEqgMcX0XEuo2griqo/2XKSV3p4Oop3LSyH8Vso///RiXqcOHvzFvUF2tWFg0JgrBx+rTo50zvsIGRFJrCQK5eCdktUGSrah6+3qOQpz9P+wyeRct8IqH2eCRtrHEtigJMzAPDLOCbvaF4h85UaDX3sMEqg4ApxXjEQ1XJuPiM5utPp4G4zzCk1rM/6QMMojTmzb+2PPQMt68kqhit05LznnQdd2Ux0AKD4O3ykEAirp85gOLMDtYjQfu0GR4sVQWeYS5Yi8WhcC4kCMrDTOpHCHbJlEQXuUJ5jgunRLdpvpkA8fPw8SAwPoK92ojNgaceA9tlrIHXzE2bWoXOThKsCXyjo3G4YILT37fVGGp3IXdAeHIjcIDzXp9QnNbtETy0jR5VmV6j+SV49e7EiPKlNWFz6htL1KPIfKzpHOupALItnRu+4H/ezjy9uPvwxapPFYvioW2JN7mKibz5YsSQYogtyiw/5kWjv/tp1OYqPo2COIQnZqpnViwbwB3PasXOpr2ApBZEFjyI2Fl1ffSn+37cfq9VhLvFFDT4g39AmA+pvyBs6EgTjDFK3ZAO9coMi9arKDS1DtEUalA8ixcqCFPPXVvWczfh1YkpzxZCJfrx63xlh/O614bgnitlB2aJ+00I4fd9VSlRjy0iBNF7SBCjj94hyBSAElXh5cSaGPNBDG8TwK+XYUDfb5fm/pF35qYOtWIaEpXpMght9V/Ee6wCams7XrwH96+NssXihIj28OS0agdbJIGBudErnUohJlLgM3r54PBw4sgRSGZZNTHIqZAUr9qvIwpspCtkUqRJFcoTI/v4vTo6jR50UWXR5Vik/CuvK1cmXWo3wAva4Mk7RYIOOpzsD+mvRDgld1m7dQZlcOHVtnlFD4EfIymPU9Ss0+KPDMjVM9w2dXJLoOx3ZM8JHcHkQqCCGsFfgWNslpqktbfNAD6eWQTzcfmIXPUVvdcfuJUowA5FkZgNnvimcAOZuBo95NQog5MRZUhA9etozMexMY91YIc2smxitTTVNNQGmc4aF3xbDHgGS6nyZbNz+jocxBPxGQKanBU1ZdsChjwvEWXItqZQxDkUqE0jFItw/KpBFiQ3qxZ2fKaD/UIS8kx/gsEzY8jBvxQTBt2bTRBMdjMuI15vpOJpfdtnAMnlgoEexaStz04lLmav/jrLTFsomulEq0oLiTT2qrJ1soPhqiajRjfN1xdDDB1xes/ynqLxBSTgy6lflx8GvI8iCNVTIlZS1THp7YxFMuhoKGYFZmWD9VG2xdqQdBnwiCQZ0DHnQv0W91ozRnp+NekAjzwLQ3TsBQpcR2SashL1YJeCVS2x5MlCQqzf/ik7jHIQjW/oE6BRxDN9kfKMAReSvvVaguIdSn9G+QYc1lgimwQN2P6qvLMfo1J8kC2nO0kwXqOslA/YJtLPgV2gX3J24INfa/VI1+B7VoYxHEWwfMTL9XGkmCp6AFDT5ztOPyPWAsOyj8eOplN55wGXAufCgwOZ4l7N139z/weeHZzEiJD3bJdW4Yn0pfNTvTRskv1Z/wztL5a5Gd6EHczpZvoEHqc954Olcpp+kKp7vKsLu4OXITDCe4LORK607DE+1+YBvi7ICEnOlNMeNnFRwX1MPG6BcM9j/GZDGVXOr3tTob6LQzj6PllIT9Ei+S1T6ZQgNkoAn1YAbpoHQpQ9NOLmpBSzpHQFS+nlaZXjylwVn8ohs7NN0elaJxa+XdIy/XekT0WQWUfkoZB9SGh0GqCNK43Pe6TCJRLp/NwFE5ZZNTn7eUhID4sqyJMREwOhGJm8CftTjABuwSmDZ6O+YARGUAYs3RzXCzcY+vBREf5dyl1QLEKy2pAbq0aiizFaNBgv0PyoWLTB/agj6KbAihonB28FKNlVsYRyA1msokRtEXxqLkQ0PxCtZFUs+JOW6jwAX5/ZJskn/r/M/SY3cMOF2p99Ho7jFsXJchJNTcqUS1qfSGZoOgkoVEzhmZMub83d8WZrRgKXtTEU+w8W+tpfEKyH97Bbfc3gNTceFoNAyJJoCSQn2pJCPiFSxemywLj5gx4NupjkmMWvDYhsSDERXkO7yOQVjK7wrQFjvjwwQLpBJ3XF9Xl//W573LRiC1mD7iJ9dD9Cr+EPAh5frSaHtJPYiuWVTsnkpavYcCVP01LppQkYGyebLsEBLk7iLQuvH1cLRQHGJ4zaiazP1flkqrPWfLR2+JVwQR1A4t0TqCA3tBwXCgqBtwaka1vhF4wNc0hqxjzB05LkAAizSdtMDSkdVwQInP4wPLPMjgxgo6wVeIO60Vgas7wBSpAhomwJnpJR09bGR5HRqxQF/03zzPT9Xm/IWgvkBG68LRovUi4u6tl6CWExNV2tHTxcRECMXeO8GB5UO9+/XlP8LvzRRimN5Aw5T3RV+c8u+0ZjBV+mZ9PjxY8DVJLrlsfA1x/3AY3TdUIpz1XUXxlwvp0+Kg4H8c1M+Ke/fmJP9ujVP/YYGY7W0V1a9zkNuWF67IlEa4ev2rEE6JnYwe5DlwTxhFrM4wJLQDusbwXuiDJ24TLLZmJfW6RnPOs/ZI12qSuO6gzfgPbgLx6zjIwWQqgy6D9LVQ1aiocYL1vQnTSQkFmRMlEIhdSAGde79ySa3xQu6nOoW3X7noM0053mXKXY5LadLmeXY0RnNyEQ/WlyCxcHfOinkSHMXrv4ic32HEOJSn79in4L9v4xbSGBmzdfFrYt+/J27Sb584cRIlAyhbtFOtqhSju9ckPx57EEhvyh0KW59a+oJNObyfBPSdTR31O4g7gEPAoCUg+ylAwdZaBZprlP8in0wurV6UI5PqqoyWz9GP9Xq9xIay3CXMX4F1evrZrCtOWRdEJWH2P49I1ozkW2oEs2VipheT879KIaayHkvM3N+C0jiAzFxtL0B1kmYsyEwwMRQGX8mLstocQ6X1Mur8PX7pbhd+xKdKmwbcNxIhMhxIe+JITyduwAgMBANfsppnKHgc06slOgJXb+P0zrxBdCwrAkbsvN6C87Zpr8ypsqiCpjlPOcSTjBnn2cPSWPsz217CKODUaGaRrndyi4i/39u6pHbRH7sZK0/Lyxo9R6M6qYZkaPuAoIPc+U+kf2qfJksWNWsLrFnju+pAfWga0oRFfiNvB7UmAWl5qobvHijuslp5ivDDB42izsdWd1NqEBwrMyIYUYtKsMzGrMagLAlHfpomm4CyjGfFswIwdhyBRkS14+7kXFCNVJLubbQ2iSu7q6n2znwJOXiyWo0PXjNchKe8bm28kRodjF5aYVdmGIgjhQD7Jt5pLjHUYAyF4EjPAZtFGZk6e3TsV5WPR/DcSwTZzaJVLZoCK4uVFn1tjwJ6BdGPeILxRujsWMCODwxVRefYsrO2X75At2jcFO9FgcmGRpn3o40l7Eo6Lo4Q9yC5ZFXcsJDE88Lh3xQbOQcey7p4+9u4uhJBxfGHHosb1E5s1fs1qYVkxzbrmV802Opemq6hfzZc5W9i4LmVZ4WXMG0Z/ANo4FqzZRcKz0H151hyjdw+FK6DgV+98t8YLDG+iXUEu7/FCtk3yO2uEkZM63eyg0W6TtbRRrcU1sXvJz1F1/LPcaxbCGG1FWGbLDNdIJf/o1p60niLStP/Qj7wlaGgdW7urAsBm+k+Ajf9TwhQi+vKQcTSi1wDJeVWWJfS+9HHAaTHwvwyz0K/+YAR+oYDn8/sfZYfm+EMFCA+gIX8M8ri4DaEqDbDPj7bJYcuW9+lkoODRrCjjxKZhzLcj1hPQolw0JIPNqoELiWARrxQ7FCcvr5HmhRfnWpckmwFXXNEno0HnnsB6mVyIZYn1ROZ1jiYCXd3Xe/FkKY4WUkB9VvofA/7EnyMBtWyWlRn3XPv3P3e4jPAnpuiU9+8iK/EnJSNHn7I9CCf8e/lRDQNyVifrHSsUyYMPc/OWbD0HWqH5nOvR12Y/DPi8JnMzMP9xpWzgSqB3R5x+1W1Sc1/lqamSgiQNc/xcOjrhlDJPL26FiqEYqadNZlVDdG+l3Y3UatWMW8892+2zI3SVtufXSAI8qZh/T3uoGt11Ouv57sSXbTxMvJLf/6kDHQqUEEYuAX3R3sBv7q9rh7lF7gVr2kQVhHmrtm8bCsAQVa9uaUaWuz6bblx6dwZsFirGEkRjSr9FLq3GEh6enxevWu9Dwu5irrsHG3AT6BFbU+hCEspMXIONTgiqkJTv5hWV4x3Hcqoq2JnGZ4beOshWGG2IR0EDrU7U+gbcobWOGHMBF+9cpoNZBr8BimOGD5wxKUHnfXovqrQ/UvZqoBeHYGgqIz3f9PnknedQuA+4tbxCUhIFf1jpta+QuReZNpb4RewtbnF6ujV241PzDd8WDgVTsQa9ksgNk0ipz4IZcyfFEviQ9UuploKiAYVlM6rxDgKNyN9CTbwrD3hm0ZjnAKPWZdNvj+x5wJGGy8zVn7d7WMBuddIyzExAOStf4EzJKi1mh4ZHMNkKr4mJp0OT3LcvjwlhKunoX+pXSc3030s/uy7Aej3jI681PtU3Z33emY6S9kt/18fHVbkpls7ulbVWcqYyheOR0KSreQux92lG0j+YcYfm5Cux8/7O4dTD0cWdJEBsJhJGah+y/micheATO+0ID2JD7c4qDdgiv5kSYTiIDHAkAyp1YaUyKvZTIu4cQFrm5QYr4Z9TJxCjaQ1Ym/L4KIkZnmGvz83Zle78t1tNMgIYb/ZnRNGAGw/P27k/VFTnBqtFqNuuOwP5erUZpHv0/o8dDBaKjCQme9ZAICWS72QkVW9ytcH7DsC31moasT7G8i/rQmYMAxizLmLiSdAJVRnEkhPparu7j3xvOE7zoIsfJ6ZIXRTZYick8qvt3tzKspd1SPAQrvQeKe9Mx/NMk94D1mJ0ccj584c/vkt6YkSkzcgUKCxc1hPmr/D1FCwN79+PgcJTFmynzJ3TVvXtyG7LL2rOEasB8s9tyI9ahCQyBphNBgsq1G5o/ygqUJF0nDgzR1TpPAzKwxlqwkVUs2qHZ+0HuVKePHbGB3sA7q7E8TyqNQ/kG/QfYcBogMQKtjT8alLERaOhxVnfyKLU8CNKXpWxD4b8jVeQdF1wFMXGOSGX5G0ID4cL7+DKRaIlMc0x5/HwKuvZErk+ISkEuQ6sKInil5wd/Af0DqROC95GerjCqXZQ9xPXZ82zvFw5HbWPpUb6vMnfGWr6hcQgJ4fAzAf45CPrzhhg2T5m/BrmVH5x/DHr9gZ5zGacZfrR2BJu4vIW6531I5Z3FUdoDsjsv3cWo1fEU+yXucars4mAwwultZ6kvXq0QJqtZLyyhn0SBZr9bl32PwSXXfh5ETgkXloWVbPJrHVWCzgWPun8D26siNmMw7I/xfpVrF72CdfFnHakL5LL2Z/ieOGCQ2gAVMObpOullKrj7cc7gCeYySen2e2nRxFvRijehFX8eddlVp7Mtp8PyyidujqZyZTOezWAhrIMTHiG0JzWK07AEjl1I+lt8DL0MBajzJbzvJow/NEuo0tXJDYb2lHHXmV7v+BVzAnnvF/Fdfu7UeD0HYwaK17gbnZq/LlOjZdyOWeNBVotMqBqgV0L826EJ40kmboQTcbfwkjrYLnb6M5mESHgOFK1kg0A8afk7u+53gwmYR25ED8qJWeqQB7SoSqFUv9BFgEv7Ebjf4CkYvP2G9Zwnsc9xEQqGNGjVx7DwukyC9TGyf+MMD9WuDNUewu/+4anqXIIUPsFumeaDxv88EYf/6x8sfux+fXlaxLCz/NUQyyWLUDnqiq/n0Mb8gdctn2xNnfXOwB/dEn5zrM02Pk+7i/x6wH/BCFhD6qdY47j5lVYLl+tgf/3Rdnv3IadzLpbxBlGCrIAHnCg1VHHGQQTg9K6j9AwjXwd7xwd8iUKjX9+4771KYGUtN+lBs48ycdAy8LDkKbE9Lp8tdatbCD+OYmNwnVkrRCfDxthkrabFi4AtZ0d45HLXaIKHvskO0PpYq3sSk0ONItG4803jvcmMiq0V/VNeauo1it7zcPv1nNukg+TgXuCoaM3+a/ElYwdV7vfYxwq67v0J1bNp3YGgrr4btzV5yMCiKyscxhydX6L1/TjbiLErArrvKARPnPTIvUlyZgzjmigLz+/hAKtl1wjLUD+90ExA2mClKCB2kdsqW5WTYkYBwM8BtD08v/XqCPUDmTRp5HODJshEiiSNMZcta+k9XF/eu6VLcWAYnDxQ2WIyw5hExjuwe+XhpbRLZMka7YJC+x8RR3Nl6xgAIJdztiILZr5abCrOZyHH/YTTTiyfnKQOHIhVvX5Z+lyYY9GAXLRUjETfuowxwVWmCSvUlvF0bn1VwLS4UagI5KO7y+zbSfXa2zTqXm2E8yceDAVCArQRel47RClpSpuSdSoFIwGEtTIu3h/rA2ls2aoPoj5PC+Y5coSqVSsB94Qb2ftH59IDcKKXYBYySVyhNzvlhvdGlU36e45etlKO9lcmadO8VCmsOPXhKq1rPsnpWjLQtoBAFicHp3lwqbDYoIeF0Z4CnRkS7FW1vMpu9kspTjRJcN24TV2HQzF9AnKkxJI05VLzAcMr4tCLB6lB9IBfOPRaXdqF/+6YMaFcwRyidEMUSzk1zIR3UZhef8nTNqkkXrjZ8qP9Svy/N63U6b+2JY3qPkwCfTetmu+iJA00J3ro5b6d4oThvd1zfymbVzltBcbJjA0A6eFCshj5/Z2Xw/7ynTS2iVr/h55U+JtcLhlQlr0ac0+/5kd1kFhHVTsvri64hkJfslVJLLRPvc31eShCfTNwVmThS9DFBxfjx3ft8JLytmKdBO7pra3PZl3QZ1tyVALt2rzceQ7ycuO9eHxcBJIDHEDRXAMkM6g1vfXpk2pqovihEGUjWmGrOgxGTVvte8S8xEVUq8kngFWDcobJLpT4vqCo6zdl2supeL/3ujbLi4SXnDHLlhbhbeQdSzCAenI8QXsH46HTOc2YhnSqz1d9hZ9AFqo2s0D0ieEK/8zIyMdkGzDXlF6FziRp5NjuU3i838lwWtQuB78ucAf1Ru2oCOWA9VLO3AV3xAI+wKBTtax3ScY0NkYl9oarVQswjh59323DzUmo4Kf6836Pt+G3WBtXpibtz5mesWz0VCVAXkv3xa18veKCfm/bmpKgn37x3ObsrKH33aZ+ve1blXm5hyUdN+4oxhmuQucq7DfN219aB4vG05FKOBAI8KE7XK0Jg+CS26YWmQv10aw/syr0N6tPwQPk9/27Ls1oaAY7imE+paVlxmYpjhiMLAMziCtonOObYfGmo/wiSiZx0Qu/npA85uOxaKsQ
post: IxfXxOywFVkzMm3d4pnttGMpsyI4f1PZBY9kXa48BdevTtQTF0L8iBCku+Y16cjbcE6DU/QUvqNlA38ylr0q64ARSZ0bkuqb0z+5wsFwfYKPnOWMxYdGcqkEGQAqS6kuGU1N2UzEAyXPQY2VOcmnvziKX3VdaYsalp4YhwOkwgLFwO7e55ysX0RQPODr0YdHSxzCHBp9bJ3Qz127kgwTJfOahI3Yy1Tl5dtAFBRwJyR7RboCsXrvWxU9xqjc6P6hm9vhl+SFjptIdJgOP6mDnchtLA7sbbZtKNcFuK2s17D0Ph2XmgcrheSLg+5cCLuN9NKH+wCni5NU4L6RS/KJmaPqYntDRcE4s1uHcML8AhurhPYs9KWuvI1gAoWEDfj3rRkhyzESS3nXHizH2rMuZJUkx3VqraJU6bIxav+BxicekvJ6bDKuLAhrhmhzws4zDaRJKPU/YfT++qeIbvslIDjt3Vd+GCdpeLJBWuuQoHn5zsIDKm3Nu3SePT1Co09uuz8Y2FC5/dFJFQtE7CUuC6aBSizISVELmPqJmbAfGdp1xcqjue105ZzbiM9BbvnF26VmAGmZAGntw1g5xGhGaT5AoFjCM+WY/a/5WeURxmRGjZza9nIBHoaQefMYNZV51kSrVsjK3JYdHc4/zKQ5JlBy8E97/YMEJw+aEcAZ7NYIKcpOoOMeaGT2CHSNKaMq/hQw/mcd0ZF+zgz/NGROf3p99UJiAPJEErUUdqD5DCqTBFE9dPoNwWGrqW7rBlR+M365vvp7vagVc11Rnhb4JXiJ8waKfWm3C1vb4U8UKcNBYE598tOcAQKgIsEsXxIPxFBPqxHPSLRdgju7iqMdgipo+0gOEe0Dy2LgAv1uj1cYAdNmq93shNSpprMFSY2P9UTIpkyw5nbS/evhcVATH2XUZ7Hn15RJ+W0ZEmbHCyh8K2/p0QZqeW3oja+f7tBtde2zPKnvwij1jw6F/vv6mrFuvCpBg6N8m87nsL9qJwByNABh31WUGnQzq+1vUNj8p6fmg+ik8PjB5N96jNOQOExpajZKRqT6Hi4ntpSYWyW2G4zahQ2DfaOiHOBXXuXKv6SUWZhHx6kZl8uX8We+RyaKcMAShWZVM2Zljg4pdV9AvAV4DI5lU6VeLBPPjkozFq64dTJSA5dodNSTbqI60hg4mHpxv8mYdZC7dFA5J+YrfWAnm8vMa+nYAjtmH21bcR9hAVyqnhHYupwhPjl3vYZ33OGf7+knQibbKLXFQAGID3GiFuTZYB4x2lfnRCabDL+NjYyskBvhXIeBZK5t+tmbl7UEbM2KUzSg7tq7w2syM+i0iQWz6OwcHac4wxneVKB7JrJpFoEN5q/yMC++Eyy8yC8FQEFvjbNVFo38899KAD4+yY/Ou7oddT9uGnjcfCJBSGqLZCz0V/W+H+oGQpXD38P1gVbxNlVGcxUi22zmpJAxRDyOxVeZJoQrmc472eG2gqR+7g0SICezsPD+Q5MSPWP0KmksG8WBPZ73ybugaMidbSFL7sPG9GS7mAOFj4cbL0Z54E6HFnuVpQTTovReXlFLvR5XbP2dgNbZLue98TV8KkZYU4fLkKUGFWPtH3dpMG6b7W9DSfCEqkRwVey+21j/Y7zqDhs3Gb09YjimAxo9rZu/1YtTD8ORo7tNJMjQzDScfalx2ENELW5JmEkccGLjg2dm8zTr2Fdw374/SoOqJnw+9rqg600dKcLW+zMcRxZcA+4ceF2bT+aPOWxcOdSSOTs9uRnTGwiQYxybSUHjt/0RyY9+DEMViJvtaNio5qXnvmyIxFpp1HwN1k87AhaMjbrzfTbKTGjahiJEj2a7xrtjVqKlqHDfsnr2kT9f34b5+vVOibWAgeg2BO/z3bQVVODNqco99Wms5nhAKgi07SddMiqIB78RQm9aSj5VRlHVyKAvwgDypy2dnGKGFuyiV87MxV4x97MO18UQdImcHWpgaSLZosM2mzXIzn3tq8tKpGKva/D5biZaM+q/uWcl6325jusUkaSmZNtqvyEse9M13L9CU5zRe04t01dEFM6vdG0Z+I9Kgd+9fdjmpIQ0uGxme5H/jOV5/gq0fYXhh5aCFEf6iAXmyHwP4lujOBYH96s4Whz7iUf6m4lOYDqrSWQsXRA5CSC+u26dAipSRxnHIvYwmO88RLkF8A5u+vuWIYtHxKbhJ4wl6tiVXp2LeXjf7o3Z8vACwTCQydy4mBjw2GMGSE7vXrZQIVEXJkXzhz1Li6Lp4nOqsJS1lhpLrB8Cmnp6Ffqi3eDV+bHSdY8z/1ujDYYbG5DHO1p+IYDC+IvyAcokG/haG2qBit5butZ12p4AcweVtzQ8DGA31qtgnwanXiwdgggsBuOBPYoO3x71u2butliHc6pr2f1Egi4rysl8XPzcevB+e8Pvr1ooNV24YsFjHlBYPZC7jJjaUCoocOzr0KPOwqJc9NaymspkqFAEdZKAUTCNJAMjATqFuATDMotqD9baJsfUILh1JWm1SwPsz4Vv7BJBFxvLb7vRB557MshzD5LOjdh1lrA/nQW/YtfJzvD1/qya3+NdkAhOfTpgrFP8KBfS7tMsTImAiCsWX0Ns43g+vlSrPaE+ngD4TGxRQQeDz0GGoLdhBDequJ+m6KhgH+JbyYeZ9EhMnllTtcf4SwQAkYWhXjwkTYMrfTN6XN3036+tNy9sz/0jnjHfLJhX1wQv49QfYIKnjWAYzwH0Ixdddn6FjKg1ADxVNCM2DK1XZd13Xu2z9AqkPzeUEmMCMhtv3E/CoF/NQlt9qEYLbIueriwj96/4nnP6xt7THDGghgpvVDOUCLP/Zwk1wxS/imkgH6CYTGcrIOfBgCxYMiLLBHvMxT+/3lhpz9Or5fsF16b3n0qXiWpjgMZCVcDv+oOJpfk4W/cXXlnXyl/W57VbC3qtlpb725thlIAIXfoPRQ6TKjHihpD3q+DIhXm9v3FZvJ/472GVpU4wutraM9swAJ6DaxeRlWlXVPf6LmquzfK4DFGL7akqeTmPAryi9Tv9iQVunWSDT7Mw8U8dV2HcsKZRdlCMvPfmZFc29n4mqY77LdfY3NVGSAf/tP1uYIq6fkMnnHYtREmglemDNwuNBQWvA9Qk2KqT77ZOigYfBPtbexqTFzqUBqU7f7cS9q/gmeu7x9xS+7MfXK89mi3L7iZNrsCXrwH8Abqu1KaCSwaQbeGHjRaRTNV6U9OKzPhHqc9hs2Uyl10LUn3xVkASx7fNqpJx88Yzb5bk7zrVhQmQtvwWI9CFlZvoZmZDu/QvMPxHnNFSG8fMF9afz5rA2WNyaNBgG+k+jhQ2cXveWMxTIwHrIIJTz/RH0DjpFBNSk5aLSYBl621tVDzG+2tOCsIXdsScTfFsU0l7QWYnR7qCenZS0PzkssAn2783as9fZIWvipOhClcJi8timUHVORO3e2tuucot6ZvfbtOK7msT7qTFkxKVL5mORCJCGZKQZ/q+ZGsBUsSe9KXArWgqkcl3PxeY9BIWJrZSUT5ORK3aOITziCuJIwvgXVA4A2AnY708yJsG3evQ5Uu6xJBhg9qVPk4/HzGst37WZuFKTpuehXw37Wg8U1Fy0KZMeJA3eECoGgs5NyY0pzZ5ASylPCCQiZKIvlSx1QMmgsjBMLTIWplj9X8iwcK89XLGmbQrhOZvNzWaSXvYnvHBMhb7SuZPA5diyCtzzZ3DDg0u0SobcZN9t+C+2JFFjkxK1iWi84Yi+bTB73FDmAqFc0IBrDg03QNU/D91uX5Uxu4P8jqABb4qjqgMPsPDkWuzUr3P1D3UVWvUPs3NdCZdm416owJ7VanH6DeOHMB3EmQKEWdYVrSc/xIGTOyXzm5zZnHM/juVkcb1fSzNpSYRJVw8k/Nlvloz2wAHfD8ggZU0rtWh9EyFlPIOz6oaiB9NuKCZuakND3WXKD3BOkVVU2J69EjzXFD4T9OAYLbXC7T/E0kV0xK99venSzTuJFi0J46jCmeY8gB1WsoqIoGBiY28ilcRQHLRMm3yB2MHzj35q6pCACzJmgM3qaJ5iwtEoigTTXk3gks7zvQbWj0klz8EFjpxwPoNWGW+gyjf0sNEjgr6pwtbvmkn3VNAbZqiBE/8z28mIGF4tzyzr495c4Dv60itpN15K6k/pndSAkmGnQy+kmWNQHcaVxZit06ZMY1aYsd3ISCCc/66ub2bBSGatSJm1wljierHjQ+ryS7QniOrR+acJNJgXxNsn8/WjBZdi0BvwSDVR8hZfuIdExpTfuJxdj9GZTBD26mMvzUk9nYDpDOBTmOr3c7wxYKl6aI3gu7R52GnZhR196eIAoc+JURzvmTdJM3dtG/ldAqiD7aUloi2O8GS9ENXqDCWjQLax8Zmrk1c6XUnAyX6AxkVzlWnk3MmzKBeYODGg0cYkaOb0xRKo/CDQdqhb0O9NoL6yQ3hibBY6couC2BilJAhOpseRQKRDZxK3pyRMm6gV0scphTa5j/vPpSdbQBF7d2W/4PgMb4odUH3Bx2DBVpPZQC8AmSahLuvowUg1eEORsI+6+toYoslJMDAdFD2L6hK53eE19TJtHE6MSD4vQ5Y/V/tCU018U8oFc3oQb6Gch73mPvPbkL/eXUcivQKRBWkoq9dXl/YQkbgakusH5ZVn9lEx+QEnwizhwOBIj+F1cNy98m0EJH+2z7pHkMXuDPH15IRqpFwnyOREbgEj3TLkn3TEvnk8xQwMDYRI7rvRJnlvt8Xpe0XrEarYit8gH7c30whyd7tISPsLELlp+ECm4eTsmNXlrOviU9zR9S03gehHC5O+BxqDKEm/cEjkBP2abojNCZCx/lqocciWul1Pus9PgVk7DuZoTQtaQV3HXj3XL72yl2Vf9SI7qsPtaeEqavM/3h+pWrnxxB+c1xPROo2sGw4qV7BoPmi76dNz9V3nR3DQlYeAAbYasGQy2dIGgvLCTFL3C+XQ1qsR9WvJDlACaWKfD44tLBdX3pUrRq0/Drkpkj3xu8fKVo95yp007QTv0gc6OERoDhH++j3lmsL+ov2Ssy7BSSCE4xNJCXUnBNtS5tUYfSDJxSchc66sxqYU9LMbcyGZhNG2OysP5op0hzs5wmuXLvQXEm2Q+ZRNy0exMOWnaQG1c78e7pc3y+nz2Rx+Sbuhd30liY1vsC7i77P5J2QFxVc5cEvnNNhxqZks6a89qvftzsfVoWtj03R4A/lzgyQcLdHlevpwdX7Qg9wxShKfsNkSroA4VodOQEs1Sr82+IoPWeTIONc38iEPGWp8HAFfUUtmJJBQy9c+SxBWSyIXayHCFjrvqomLp0uqqDW4W3WwItiXktKhaqnv0JzPmOQO0L1mh1HbQ827iXOha1iMERavANRrujf+f1NdaUFvX0iqrxHWhapDp/boMISCbfit7h0kPMWL6FWg3Qc7LchqBqrt85rBbTNDrnsXJ0I4HobVPCYvxaz/ZzUDOYCYYaZzEsxq3DSnmSvyopmujzkzFNLrff8QDpxJu8kKZ3TlUCPXjiHTiyUwqdVq3qrgabO/x4ctH5Yx0YrH4TuH+lGcz/uhrvllu14zGI5jGYJ3SFM1NF0s5Kqv/Ctst2JB9IQVTiUQLVuNGjMTb43A4ety4Dp9mYVBNiEdj5Bo5bcNQnn/ruxk5SarSRRdVQvYiamHFNaWRYH5djb9oJICQtnVbC/YXPyToanFS2JvKKl0AK2SaM04E66RRtEXHA3Lr+dQOsL+z4IOd26roc6rwkD9hI5baFdd/GXtRA7KIK8GR9AOKqaRyNGHd0+Dv1eGPaxzFJNihS6TOBJQqwVCcDfpOoXCJu9iWLX/PNO3pQ3vG3+QMKG9DUshQVQXzo+ZWhFpMUQmNu4eTuH7oFINymDT6b/x4tv1dPEg7lOA3MBjDZ3VGY6Fm0EW2+g3P3B0NmefiRS6a23+DTpfhR27P3VxDbxbFD+u4ZG2108eedc7zYVaB2zwsgGtU9DkrPp71RHkZWio/cUNRj3JU+ykNeboy/N9Wakd3hJU8UbiW7i7l30Rd7YhTcbBU8OB5QBX/xInLcXyoS1aKnuA9rUQUNtFcpZjz2yzLFJ//WXoMFS111WlHdyyCQKoNw23qWQcdq1+fii8EhiQN5DaWSp6VY3/9F+kZoHnHI0Ff1au7IMkR+y86UCBcEYFISIR+C2i7TiEXy9mAWi8wLNS2IwRVGjQA3a35BfUqCHiLycWKmqZid1osVlT3D3w++pEelkEowQOmbuFaHymZNd7qPJFyuL+XpO2HSblO0EFzRVau+xdOlUBD0j/WAQR70fjV4T2D8XyQEpGbVYt2SGlmZ0uZYpUT8026NlnFV25GmRx9SNH46K3v3RIZAAUYincSDeiw4WHqYHIbuzGt7w16NHcMEGThdWSgwxRkHNYfki5syNqmvTB35Elr9vvTVpg7w4KQyHKR/gc32+qNekrWU5dIrWjsWjbCH922CXMSvSjqTEF1WFtDbmznLp/HD1Ll3fhveHeM8dFfPcHkyAVVhEnzlJDd5bTL7cwqOdlGj6vPu/N80pHRyO0DZ4SX6LsjOK+BM0cfwT+YeQIezpZ7vXyoG35yUkFAJBkmpYRR7XpNDY3zkmwlDLg9TZyAeaEnP5dCfMawIV3DwmUYEOMDOYquYblgKgpTgwRIXh9lY5HSCUeoP2Z/bFJmG6F0SxrNdETBeUdJDCtO5/T8q/g2U5drG/y8K0VPwZPdK5x2hv8+6Z9XkxRrZBW/BPx4EqKwhHi6DsBRpPvQoZxuBgdVw2D03fNGc3eii+dna6T+PCqOrc0SwD80CsH+PKcIBnDb1O0s0rhiKYCQm9hIwz2Ivvv22QOQy2TXp7vDu11h6EnMhV0MItBqaXT4nHe8+8bKXkIhl8EBu9aEw0xDBEs6oLpE6sETdyTTmLdl4Liq4WEuSLirwPAOGNoY/sMjAOilsSxks8a16+uxDRdOjBUebjPi3oG24WgwhEqO/MmSFb6Q9PaWRhGn7KMcBBaYI4yWihQcWgMwRQx1+4NWiTEoAtBeBPK3LzBk5xpyphDEf77R9u5Nu06uR5W9sSOGL7oqGLWiEaRMfYXYZe2XqkoagQreNqbsKY5u50Tb5QVXJPgtwN+8Rea2WlDmVgOetb/oxtJ3XZxG/YEQP0FTFqkNaGYtewwupBflM4ilwyjuqRn3jv2cbmDUvoWuOoFqvpu9Ezulz92oO61RHJFrCZZRGRG9/u4cWaa+18Wbqgytc9JHnioylxof0lq5dGd0SWA905G87DkGH2l7AfrIKHUPABOf6vr0sjrdEpXqTEpUM/K3BDjyP3xKdb8mm6zNoA2sPtHswRpEhjEJjYXZxcZx8FYd+c4+SGlC/pATbJqUwlW6KQ+IdQc2rhBl5iULWQ5TnVeeqyHwWyXIFHe5YArzRhhVgZAy80JiXp2vuQUuy1safOCrtKJh1Bn4LPhg2CA0m0Ccv6zYyMq8gyaDOBOfWfXIP4BeicMmoCA/+kUNANmiQwy+p9/nWxjpZjQDRHXZJOpF6OczjbxHSsqazeUN+7y/EaublTsr4a+YDB6dZ6GKDUxDKk2L5WlG8fUgz8OM8G1lw+z1nP+XNsnNSiJtj2XrDcH0Yj3pXh75c3OCw0rChGNa2u4gT3LQ1JDqGQaV4029yiLf1DgM00fo8YE2vvjr4WdXS6G39GGQbXppF9OCc1HLcf6y/6Hrt6l+bXwWv1DsOUyDxBlHNHt0yoEsDHO04FLO4q+/XNttjnq76bIknvDw8CPLYdPpaPcUS5YshBzVuVk8bTJNyBqcY4K5ymxQoLNaWG5vsCYVmqsfoxtVzBD/u7k7yQ6bYa3TNZ4Bgv8uEYQlZR4U6eN8VBxHZHZ66yoUKe5vliOo7X2ZWRyH/f53rEDxcmX2MJdBplPe/PHh9xD3sjCgGG6ztte+60FxEiIBy0uYHadV5GzXpGRmQR/ekdyvyOda7mVpgfnvspI+kBMRHo55HR0V2DAs7m5vgq0jefLnsHyLwfb2pq3/4GOtnrulrsfGIlL8CUsOiy+UDLlkxNYzd2m1EFJbSlZqE8WyVM3EIGmcxe1MgqjD8PJG/ilsliYYompfmXZS29aSLBHD8oK68Rbw3Tk6Du5ofg2AHC++/Nhf+qghShiBDlruPRCUYeevIp7JuX1qDM8/yZ0QxGMADU+TDPoCgslBvgA3BWtAgo9PFix9Y5JN7U0evlcUjGKm0WDsTb3G2HSdNXvNxITt486ZEA02/V0IPYLrrKVnoUlWcY4ugprK5xY988YycC2g1RsCXU+qCBqxNH0WmDniytNioqbxLrFs3/s6hDFP8sRfqE5aZqAMNPU0GLVi5Rk5x61HtUbSUtzdKy/fXHV+tvR7+5bnMAuZOhjFh7pSqjdIYWBhwyLUT4cY/xRGl20D+7RX6IPalfgSOZslrE5vcI/KECQj+NwZ/5f9nY0O3eispp9Lxx2JrK/GzekOi26EJYtvhMNDp/hCD1nzYcf0HD8NSRUCp7fzi/ZDEA9sxIv9lN/3ek4gHnNKjFmaI645Ml0WnRjkM/cc2AY6npXmZqSj+pki2S4HXC+ZdgbPVrkCP3OZcryTU1g1N7emTO+qqR31AV25DIKELyjMgVge+F7LSeEJuKZ3nASZ5+rxNlGfylzqdF8RYexbIxp8sYwrpG/8fjqmpu+g0ttU3ysxtFkEILu09GX/aBt5NrBRU2Aj/dgohy4UXk/Tm4/HD4wLIqCjYMnCB/lAOZ+oJTvNSBP3zVcJKNDO0jNdDaRsCiMQcAQYL5u+Rye5gT0fZTdyQEfMisxKqHifhYLyFrEaNZctA0A+TkrQwgX/YxTRT5GyjjpP8rUtJTRPSpPvS3Vey7261eUoqPn9i5oB1SBQB45s/CqQxG+9wDpboNTC07eE3sG7jLZYi6tSETMVK4K1+D3jrwxZzbZMXOhauRMqbZXc1fHhbacNT471tPcq/rdtyRaagjh+GhYNqOJUy9M300UyPFqmlo/RmMBgR+mthcHo1LgXx7D5K20YCQhmUlbWRPCJ8nGgVXZLiSpuL4CgrxnVp1wC362721V0dvWFdPZlPTwpic1W5EJB5zdFf/t1br8cNep+ro31ihb5ipwhqXgh4IIzWNMuPzxltnv305wfrvxRll1Fuh38QbfDvnHoTkf+HBaT726oVYo7CeWz1R0I5Jiv8t0plOKMG/9rcdWELqizYJFiTzfqs/Q9yjb3exLWJyJWSnK8VfeOKc//9s4wPRNQpzlA8swTYH7MODrw41PEO+11hZvaWKvpaResr7mm47Sm1V0kQj6P4ZhACBF9/iAoTYsV8Qc90PksKAY7D72JkrXrLXbaCqd8uv/ODOM9lBzXOXmApGjg5J0IkkKl8VDxTtBptHTL0FTzmnq8nYhnhTK6tuw3IMnsdpKA1VE8f3MrBIJpbp0by17RxbjIAtRoyskEtcsm4P36uCmPGoNYA1+1zi834MkU5GwSdMFBlp55GQV3ECF//5O7+cu6uyIJNjJV9cHXdAV62dQF9by8cjqALg9JCQBk/M1oe4QBKNfPuujo5gZ6pGgj5dM28gLSMLSsxaP6L4RXQPZYIkCbE2o4d6kD4GiSRY0dE+1jxz2eNzFCKqNyw/tUJGu/30gv1GYvMkv7SR8AT1LIVFUpWhaEcGjFBa7ZyVyJwYhXzBOfbYk9kVboHqMaD4KatgmhKH2rxLlVAnIcj06EwCsD1fEhhbyvpQyjCkk6MYuglfRCZJbiL9FQdynmQTo/EgKm/F0yJbPjpJBbNnBhZJqZXLqNXrPvulJ5OdhhkRTT3BEMPS08RBCpItpCnQtVt0aqUtsVVQ6PWdQYS2vdB5tfKoLwQoBL7gR+hrFaNbmUwli7chb/yhQptp9cLYnMu0X3xA4ntNEBSxBZia3iikUiyA5wjjZu2CopwT+d8PUPY75DDnv4ZrXBAM1ovv+mpUMApxmAduE40e/stPlxgyHOhTLjLXBqLM1/dYg/Pn1Y1pmsb4eyE7n2Tf0rFWSUpAu+1hPV53HrEtNpbJSbIBUzkuwjhFlj9pYA8yWQvrgtYnmXwpGbj9MOyIpt4zut/voKoTAIvj6zR/TKztlmGOJuWxHlWutVlOgBjZm/Qim8yX/h66AoyGCGIqCt/shV64styu8kCCvxbYc1gqJQ8yNTKBO2Ba28/iboXl0PtvdzOYwQyYhTDoDG9ErGXbcCJifEuST00ud1nIQjQGQLnFIEvy8JAqv4zoem0Ggx91f4knFTCf/Acxg81cmss4dlT0Gbtlh1OKSYqjXp9EV6e+aljV5CsdZNF0JBk8nt83ip5L3Bqs3vd1E7MQunzhXe0Ean30HGnho5xABwDqE7Yr32Hv+UBRemHXM4q4QplyrDcWd3E96CNpoRwCzCFS9API7/BxZxkTv8PpoVSveDUwq/LYl3aptP5rQRQuUcctPlDCYPKADPmObaYmlQfmWcolwRJuxM2OwJpll+WhOujqkiXu7N+yCfHvfliH5M1jz+/FFl/6C/cf+HblQrmQLzZ0ybsZDdFrekkpcwEl9OEh5CKTP+l4jLtQCQYBGR126HKjCjYq/EY7ksY7oQRDF8rXYHt0Y9puOH/W9J+4ZRDYF0Vy1OYKNX2xCv9yjpsPhdar6FoXYHUFltJXySoU58RfVGSkImRwNIEGtVOFZSGFYuHucIuyitf3y9mgc9ky+Fw+/zplsuTnArtHI8rEjcnZhkk8vUvpOJwU0aM23TGzqNfaGyth9HtWRQfllct4uMFY4X76j+8Kzn78owxFQqPnm8gqbRJym31v7YZnqcNeY5tJHD0yxyVPM2V7zR9k59MxM/Mr02lpPWjm601T8hHjuFwl1wL/4yCtXpX6e1ELdsHqpVuPyXscJ3+AX3AqFHcQiOlDt/PN2RKTYYa5XI98SYVDSOeJpc8PlJb0Fz+U+ANZqSJdSIFnWxGL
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
      - {name: Diomedes, class: 3, attack: 8, defence: 8, move: 7, epithet: horse-taming, also: [Diomed]}
      - {name: Agamemnon, class: 3, attack: 7, defence: 6, move: 7, epithet: wide-ruling}
      - {name: Odysseus, class: 3, attack: 6, defence: 7, move: 7, printed: [class], epithet: resourceful, also: [Ulysses]}
      - {name: Neoptolemus, class: 3, attack: 8, defence: 8, move: 8, kind: star, epithet: fiery, also: [Neoptolemos, Pyrrhus]}
      - {name: Patroclus, class: 3, attack: 7, defence: 7, move: 7, kind: star, printed: [class, attack], epithet: great-hearted, also: [Patroklos]}
      - {name: Philoctetes, class: 2, attack: 5, defence: 5, move: 6, bow: 8, kind: star, epithet: long-suffering, also: [Philoktetes]}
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
      - {name: Podarces, class: 2, attack: 6, defence: 6, move: 8, also: [Podarkes]}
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
      - {name: Sarpedon, class: 3, attack: 7, defence: 6, move: 7, epithet: godlike}
      - {name: Aeneas, class: 3, attack: 8, defence: 8, move: 7, epithet: dutiful, also: [Aineias]}
      - {name: Memnon, class: 3, attack: 10, defence: 8, move: 7, kind: star, epithet: dawn-born}
      - {name: Eurypylus of Mysia, class: 3, attack: 8, defence: 7, move: 7, kind: star, epithet: mighty, short: Eurypylus, also: [Eurypylus, Eurypylos]}
      - {name: Penthesilea, class: 3, attack: 8, defence: 8, move: 8, kind: star, epithet: warlike, woman: true, also: [Penthesileia]}
      - {name: Asteropaeus, class: 2, attack: 6, defence: 5, move: 7, epithet: two-speared, also: [Asteropaios, Asterops]}
      - {name: Glaucus, class: 2, attack: 6, defence: 6, move: 7, epithet: Lycian, also: [Glaukos]}
      - {name: Agenor, class: 2, attack: 6, defence: 7, move: 7, epithet: proud}
      - {name: Deiphobus, class: 2, attack: 7, defence: 7, move: 7, epithet: white-shielded, also: [Deiphobos]}
      - {name: Polydamas, class: 2, attack: 6, defence: 6, move: 7, epithet: prudent, also: [Poulydamas]}
      - {name: Acamas, class: 2, attack: 7, defence: 7, move: 7, epithet: bold, also: [Akamas]}
      - {name: Asius, class: 2, attack: 6, defence: 5, move: 7, epithet: headstrong, also: [Asios]}
      - {name: Euphorbus, class: 2, attack: 6, defence: 5, move: 8, epithet: long-haired, also: [Euphorbos]}
      - {name: Paris, class: 2, attack: 5, defence: 6, move: 8, bow: 7, epithet: handsome, also: [Alexandros, Alexander]}
      - {name: Helenus, class: 2, attack: 5, defence: 6, move: 7, bow: 6, epithet: far-seeing, also: [Helenos]}
      - {name: Pandarus, class: 1, attack: 4, defence: 4, move: 7, bow: 5, kind: star, epithet: truce-breaking, also: [Pandaros]}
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
      - " -  -  -  -  -  -  -  C  S  P  P  P  P"
      - " -  -  -  -  -  -  C  S  P  P  P  P  W"
      - " -  -  -  -  C  S  P  P  P  P  P  W  W"
      - " -  -  -  C  S  P  P  P  P  P  W  W  W"
      - " -  C  S  P  P  P  P  P  W  W  W  K  K"
    chariot-move: 10
    gods: {a-god-fights: 3, strength-and-courage: 4, render-an-enemy-helpless: 2, deflect-weapon: 4, stop-weapon: 2, mist: 2, rescue-a-hero: 2, rescue-a-slain-hero: 2, heal: 3}
signature:
  by: greeks
  key: aF3A2yr3eWpZJ0iy/TqxPvorxLI/eiEFktzkAI8faKM=
  value: DnwmVLVR5N+gXRFhPDuMjP0WqjhT7PAFJr/3OXv7GHpoLPaCjjy0jTwILeSJT0x2bDgmFfE7dAY9JBV1WwMKBQ==
