genrule(name="g", outs=["g.txt"], cmd="echo $(COMPILATION_MODE) > $@")
cc_binary(name="m", srcs=["m.c"], visibility=["//visibility:public"])
