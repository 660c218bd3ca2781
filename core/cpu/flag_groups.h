/*
 * The CPU flags of a scenario's compiler command lines. With Bazel every flag is a source, and
 * rules ask about each one, so each line is parsed once and cached.
 */
#ifndef PTCONF_CPU_FLAG_GROUPS_H
#define PTCONF_CPU_FLAG_GROUPS_H

#include "core/cpu/flags.h"
#include "core/rules/scenario.h"

/* The source of that name among the scenario's flag groups, or NULL. */
const struct flag_source *flag_source_find(const struct scenario *scenario, const char *name);

/* The first group that has the source, or NULL. */
const struct flag_group *flag_group_find(const struct scenario *scenario, const char *source);

/* The CPU that runs what a group compiles. For NULL, the target's. */
const struct cpu *flag_group_cpu(const struct scenario *scenario, const struct flag_group *group);

/* The flags of a group as its compiler takes them, for the given architecture. */
struct cpu_flags flags_of_group(const struct scenario *scenario, const struct isa *isa,
				const struct flag_group *group);

/* The compiler that takes a group's flags: for CUDA, the host compiler. */
struct selection flag_group_compiler(const struct scenario *scenario,
				     const struct flag_group *group);

/* The compiler that takes the flags of a source. */
struct selection flags_compiler(const struct scenario *scenario, const char *source);

#endif
