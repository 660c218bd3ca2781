add_library(kernel STATIC kernel.cu)
