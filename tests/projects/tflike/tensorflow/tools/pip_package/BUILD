genrule(
    name = "script",
    srcs = ["package.py"],
    outs = ["script.py"],
    cmd = "env python -c pass && cp $< $@",
    executable = True,
)

sh_binary(
    name = "build_pip_package",
    srcs = [":script"],
    data = ["//:m"],
)
