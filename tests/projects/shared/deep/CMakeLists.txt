# Defaults that only a configure can tell.
option(DEEP "" OFF)
if(EXTRAS)
  set(EXTRA_LEVEL 1 CACHE STRING "")
  set(EXTRA_NAME plain CACHE STRING "")
endif()
