# A stretch of wall with battlements, running from west to east.
legend:
  c: cobblestone
layers:
  - |
    c c c c c c c c c c c c c c c c c c c c c c c c c
  - |
    c c c c c c c c c c c c c c c c c c c c c c c c c
  - |
    c c c c c c c c c c c c c c c c c c c c c c c c c
  - |
    c . c . c . c . c . c . c . c . c . c . c . c . c
