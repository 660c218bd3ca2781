/* A project's own options that stand for CPU flags, such as GGML_AVX2 and FAISS_OPT_LEVEL. */
#ifndef PTCONF_CPU_OPTIONS_H
#define PTCONF_CPU_OPTIONS_H

#include "core/cpu/flag_faults.h"
#include "core/project/project.h"

/* The options that are in effect and have an entry in the project file. */
struct strings cpu_options_active(const struct scenario *scenario);

/*
 * The project file's entry that the option's value selects, or NULL. If the value is a list and
 * selects several, the last.
 */
const struct cpu_option *cpu_option_entry(const struct scenario *scenario, const char *name);

/* An entry's flags. With the value "*", the option's own value stands for the * in them. */
const char *cpu_option_flags(const struct scenario *scenario, const struct cpu_option *entry);

/* The flags that the option stands for and that have one of the faults. */
struct bad_flags cpu_option_bad_flags(const struct scenario *scenario, const char *name,
				      enum fault faults);

/* OFF, or the last value in the project file that the CPU can run; NULL if there is none. */
const char *cpu_option_fallback(const struct scenario *scenario, const struct cpu *cpu,
				const char *name);

/*
 * The changes that make the project's options suit `cpu`. With `native`, they turn on the project's
 * native switch, if it has one.
 */
struct changes cpu_options_retarget(const struct scenario *scenario, const struct cpu *cpu,
				    bool native);

#endif
