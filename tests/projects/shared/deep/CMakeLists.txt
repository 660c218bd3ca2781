# Defaults that only a configure can reveal.
option(DEEP "" OFF)
if(EXTRAS)
  set(EXTRA_LEVEL 1 CACHE STRING "")
  set(EXTRA_NAME plain CACHE STRING "")
endif()
