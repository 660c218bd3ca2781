# Compute capability by product name, for when the driver cannot be asked. From NVIDIA's
# product lists and Wikipedia. Names match as whole words, ignoring case, and the longest name wins.
# If none does, letters after a number are ignored, unless the name in lower case matches `exact`: a laptop's GTX 960M
# is another chip than the GTX 960.
ptconf: 1
exact: ' gtx? \d+m| quadro '
capabilities:
  "3.0": [GTX 660, GTX 670, GTX 680, GTX 760, GTX 770, Quadro K2000, Quadro K4000, Quadro K4200, Quadro K5000,
      Tesla K10, GRID K520, Quadro K1100M, Quadro K2100M, Quadro K3100M, Quadro K4100M, Quadro K5100M, GTX 765M, GTX 770M,
      GTX 780M, GTX 870M, GTX 880M]
  "3.2": [Jetson TK1]
  "3.5": [GTX 780, GTX 780 Ti, GTX TITAN, GTX TITAN Black, GTX TITAN Z, GT 710, Quadro K5200, Quadro K6000,
      Tesla K20, Tesla K40]
  "3.7": [Tesla K80]
  "5.0": [GTX 750, GTX 750 Ti, Quadro K620, Quadro K1200, Quadro K2200, GTX 950M, GTX 960M, Tesla M10, GTX 850M,
      Quadro K620M, Quadro K2200M, Quadro M1000M, Quadro M2000M]
  "5.2": [GTX 950, GTX 960, GTX 970, GTX 980, GTX 980 Ti, GTX TITAN X, Quadro M2000, Quadro M4000,
      Quadro M5000, Quadro M6000, Tesla M40, Tesla M60, GTX 965M, GTX 970M, GTX 980M, Quadro M3000M, Quadro M4000M,
      Quadro M5000M]
  "5.3": [Jetson Nano, Jetson TX1]
  "6.0": [Tesla P100, Quadro GP100]
  "6.1": [GTX 1050, GTX 1060, GTX 1070, GTX 1080, GTX 1080 Ti, TITAN X (Pascal), TITAN Xp, Quadro P1000,
      Quadro P2000, Quadro P4000, Quadro P5000, Quadro P6000, Tesla P4, Tesla P40, GT 1030, Quadro P400]
  "6.2": [Jetson TX2]
  "7.0": [Tesla V100, TITAN V, Quadro GV100, Tesla V100S]
  "7.2": [Xavier]
  "7.5": [GTX 1650, GTX 1660, RTX 2060, RTX 2070, RTX 2080, RTX 2080 Ti, TITAN RTX, Quadro RTX 4000,
      Quadro RTX 5000, Quadro RTX 6000, Quadro RTX 8000, T600, T1000, Tesla T4, T4G, T400]
  "8.0": [A100, A30, A800]
  "8.6": [RTX 2050, RTX 3050, RTX 3060, RTX 3070, RTX 3080, RTX 3090, RTX A2000, RTX A4000, RTX A5000,
      RTX A6000, A2, A10, A16, A40, RTX A4500, RTX A5500]
  "8.7": [Orin]
  "8.9": [RTX 4050, RTX 4060, RTX 4070, RTX 4080, RTX 4090, RTX 2000 Ada, RTX 4000 Ada, RTX 4000 SFF Ada,
      RTX 4500 Ada, RTX 5000 Ada, RTX 5880 Ada, RTX 6000 Ada, L4, L20, L40, L40S]
  "9.0": [H100, H200, GH200, H20, H800]
  "10.0": [B200, GB200]
  "10.3": [B300, GB300]
  "11.0": [Jetson AGX Thor]
  "12.0": [RTX 5050, RTX 5060, RTX 5070, RTX 5080, RTX 5090, RTX PRO 4000, RTX PRO 4500, RTX PRO 5000,
      RTX PRO 6000, RTX PRO 2000]
  "12.1": [GB10]
