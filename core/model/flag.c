#include "core/model/flag.h"

#include <string.h>

#include "core/base/words.h"

enum { LONGEST_FLAG = 31 };

struct change flag_parse(struct arena *arena, const char *text)
{
	size_t length = strcspn(text, "= \t");
	struct change change = { .scope = SCOPE_OPTION, .name = arena_copy(arena, text, length) };
	const char *rest = text + length + strspn(text + length, " \t");

	if (text[length] == '=' || *rest) {
		change.value = arena_strdup(arena, text[length] == '=' ? rest + 1 : rest);
	} else {
		change.value = "ON";
		change.type = TYPE_BOOL;
	}
	return change;
}

const char *flag_base(struct arena *arena, const char *name)
{
	return arena_copy(arena, name, strcspn(name, "="));
}

const char *flag_key(const char *name)
{
	const char *equals = is_flag(name) ? strchr(name, '=') : NULL;

	return equals ? equals + 1 : NULL;
}

const char *flag_config(const char *name)
{
	return text_after(name, CONFIG_PREFIX);
}

const char *flag_variable(const char *name)
{
	const char *key = flag_key(name), *mark = strstr(name, "_env=");

	return key && mark && mark + strlen("_env=") == key ? key : NULL;
}

bool flag_is_item(const char *name, enum option_type type)
{
	return type == TYPE_BOOL && flag_key(name);
}

bool flag_is_for_compiler(const char *name)
{
	static const char *const prefixes[] = { "copt=", "conlyopt=", "cxxopt=" };
	const char *rest = text_or(text_after(name, "--host_"), text_after(name, "--"));

	FOR_EACH_ROW(const char *const, prefix, prefixes)
		if (rest && text_starts(rest, *prefix))
			return true;
	return false;
}

bool flag_is_for_linker(const char *name)
{
	return text_starts(name, "--linkopt=") || text_starts(name, "--host_linkopt=");
}

const char *flag_operand(const char *name)
{
	const char *key = flag_is_for_compiler(name) ? flag_key(name) : NULL;
	size_t length = key ? strcspn(key, " ") : 0;
	char flag[LONGEST_FLAG + 1] = "";

	if (!key || length > LONGEST_FLAG || !key[length])
		return NULL;
	memcpy(flag, key, length);
	return word_takes_next(flag) && !strstr(key + length + 1, " -") ? key + length + 1 : NULL;
}

struct changes flags_pair(struct arena *arena, struct changes flags)
{
	struct changes paired = { 0 };

	FOR_EACH(const struct change, flag, flags) {
		struct change *before = paired.count ? LAST(paired) : NULL;

		if (before && before->value && flag->value && word_takes_next(before->value) &&
		    text_equal(before->name, flag->name) &&
		    flag_is_for_compiler(arena_printf(arena, "%s=", flag->name)))
			before->value = arena_printf(arena, "%s %s", before->value, flag->value);
		else
			PUSH(arena, &paired, *flag);
	}
	return paired;
}

struct ranked {
	const char *key;
	const struct change *flag;
};

static int by_key_and_position(const void *a, const void *b)
{
	const struct ranked *left = a, *right = b;
	int order = strcmp(left->key, right->key);

	return order ? order : left->flag < right->flag ? -1 : 1;
}

/* Configs go first, so that the flags after them win. */
static const char *sort_key(struct arena *arena, const struct change *flag)
{
	if (flag_config(flag->name))
		return "";
	return flag->value && flag_is_item(flag->name, flag->type) ? flag_base(arena, flag->name)
								   : flag->name;
}

struct changes flags_sorted(struct arena *arena, struct changes changes)
{
	struct {
		ARRAY_OF(struct ranked);
	} ranks = { 0 };
	struct changes sorted = { 0 };

	FOR_EACH(const struct change, change, changes)
		if (change->scope == SCOPE_OPTION && is_flag(change->name))
			PUSH(arena, &ranks, (struct ranked){ sort_key(arena, change), change });
	SORT(&ranks, by_key_and_position);
	FOR_EACH(const struct ranked, rank, ranks)
		PUSH(arena, &sorted, *rank->flag);
	return sorted;
}

const char *flag_argument(struct arena *arena, const char *name, enum option_type type,
			  const char *value)
{
	const char *key = flag_key(name);

	if (!value)
		return NULL;
	if (flag_is_item(name, type))
		return value_is_true(value) ? key : NULL;
	if (type == TYPE_BOOL)
		return value_is_true(value) ? "true" : "false";
	if (!key)
		return value;
	return text_equal(value, INHERITED) ? key : arena_printf(arena, "%s=%s", key, value);
}

const char *flag_word(struct arena *arena, const char *name, enum option_type type,
		      const char *value)
{
	if (!value || flag_is_item(name, type) || (flag_key(name) && text_equal(value, INHERITED)))
		return name;
	if (type != TYPE_BOOL)
		return arena_printf(arena, "%s=%s", name, value);
	return value_is_true(value) ? name
				    : arena_printf(arena, "--no%s", name + strspn(name, "-"));
}

const char *option_word(struct arena *arena, const char *name, enum option_type type,
			const char *value)
{
	return is_flag(name) ? flag_word(arena, name, type, value)
			     : arena_printf(arena, "%s=%s", name, value);
}

const char *mention_argument(struct arena *arena, const struct option *mention)
{
	return mention->half ? flag_key(mention->half)
			     : flag_argument(arena, mention->name, mention->type, mention->value);
}

const char *mention_word(struct arena *arena, const struct option *mention)
{
	return mention->half ? mention->half
			     : flag_word(arena, mention->name, mention->type, mention->value);
}

const char *flag_origin(struct arena *arena, const struct option *option, const char *folder)
{
	const char *place = option_place(arena, option, folder);

	if (!option->via.count)
		return place;
	return arena_printf(arena, "%s via %s", place, strings_join(arena, option->via, " > "));
}
