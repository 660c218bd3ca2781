/*
 * How a flag is an option. Its name is what a later flag must share to replace it:
 *
 *	--jobs=8          name --jobs          STRING 8
 *	--nostamp         name --stamp         BOOL OFF
 *	--define=a=1      name --define=a      STRING 1
 *	--copt=-mavx      name --copt=-mavx    BOOL ON
 *
 * The last kind, which includes --config, is an item: it is there or not, and replaces nothing.
 * A compiler flag and its operand are one item:
 *
 *	--copt=-include --copt=a.h      name "--copt=-include a.h"
 */
#ifndef PTCONF_FLAG_H
#define PTCONF_FLAG_H

#include "core/model/change.h"

#define CONFIG_PREFIX "--config="

/* The value given to --action_env=NAME, which has no value of its own. */
#define INHERITED "(from the environment)"

static inline bool is_flag(const char *name)
{
	return *name == '-';
}

/*
 * Splits "--jobs=8", "-c opt" or "--stamp" into a name and a value. The build system's `normalise`
 * then gives the change its final spelling.
 */
struct change flag_parse(struct arena *arena, const char *text);

/* "--define" and "a" of the name "--define=a". The key is NULL if there is none. */
const char *flag_base(struct arena *arena, const char *name);
const char *flag_key(const char *name);

/* The config's name if the option is one, else NULL. */
const char *flag_config(const char *name);

/* The variable's name if the option is an --action_env or the like, else NULL. */
const char *flag_variable(const char *name);

bool flag_is_item(const char *name, enum option_type type);

/* Whether the name is that of a --copt, a --host_cxxopt or the like, with its value. */
bool flag_is_for_compiler(const char *name);

/* Whether the name is that of a --linkopt. Order and repetition both matter to a linker. */
bool flag_is_for_linker(const char *name);

/* "a.h" of "--copt=-include a.h"; NULL for any other kind of name. */
const char *flag_operand(const char *name);

/* The parsed flags, with each compiler flag that takes an operand joined to it. */
struct changes flags_pair(struct arena *arena, struct changes flags);

/*
 * The flags among the changes, sorted by name. Items of the same flag accumulate, so they keep
 * their order.
 */
struct changes flags_sorted(struct arena *arena, struct changes changes);

/* The text after the base: "a=1", "-mavx", "false". NULL for an unset flag or an absent item. */
const char *flag_argument(struct arena *arena, const char *name, enum option_type type,
			  const char *value);

/* The flag as one word. */
const char *flag_word(struct arena *arena, const char *name, enum option_type type,
		      const char *value);

/* flag_word for a flag, NAME=VALUE for any other option. */
const char *option_word(struct arena *arena, const char *name, enum option_type type,
			const char *value);

/*
 * As flag_argument and flag_word, for one mention of a flag in an rc file. A mention may be half of
 * a pair: a compiler flag or its operand.
 */
const char *mention_argument(struct arena *arena, const struct option *mention);
const char *mention_word(struct arena *arena, const struct option *mention);

/* As option_place, followed by the configs whose expansion added the flag. */
const char *flag_origin(struct arena *arena, const struct option *option, const char *folder);

#endif
