/* Finds file faults: text in readable rc files that Bazel would reject or silently ignore. */
#include <string.h>

#include "core/base/path.h"
#include "core/base/utf8.h"
#include "core/base/words.h"
#include "core/bazel/internal.h"
#include "core/model/flag.h"

/* The limit for each kind of fault. A longer list would not help the user. */
enum { MOST_FAULTS = 20 };

static bool is_full(const struct rc_reading *reading, enum file_fault_kind kind)
{
	size_t same_kind = 0;

	FOR_EACH(const struct file_fault, known, reading->faults)
		same_kind += known->kind == kind;
	return same_kind >= MOST_FAULTS;
}

void fault_add(struct arena *arena, struct rc_reading *reading, const struct rc_line *line,
	       struct file_fault fault)
{
	FOR_EACH(const struct file_fault, known, reading->faults)
		if (known->kind == fault.kind && text_equal(known->text, fault.text))
			return;
	if (line) {
		fault.file = line->file->image.path;
		fault.line = line->number;
	}
	if (!is_full(reading, fault.kind))
		PUSH(arena, &reading->faults, fault);
}

static bool is_command(struct arena *arena, const struct setup *setup, const char *word)
{
	return strings_has(setup->table.commands, arena_copy(arena, word, strcspn(word, ": \t")));
}

static const char *why_unknown(struct arena *arena, const struct setup *setup, const char *command)
{
	const char *nearest = text_nearest(arena_copy(arena, command, strcspn(command, ":")),
					   setup->table.commands);

	if (text_starts(command, UTF8_BOM))
		return "Bazel reads the byte order mark as part of the first word, so the line is "
		       "ignored";
	if (is_flag(command))
		return arena_printf(arena,
				    "%s has no command before it, such as `build`, so the "
				    "line is ignored",
				    command);
	return arena_printf(arena, "'%s' is not a Bazel command%s%s%s, so the line is ignored",
			    command, nearest ? " (the nearest is `" : "", text_or(nearest, ""),
			    nearest ? "`)" : "");
}

/* NULL if Bazel does not ignore the line. */
static const char *why_ignored(struct arena *arena, const struct setup *setup,
			       const struct rc_line *line)
{
	const char *command = line->words.items[0], *since = NULL;

	if (text_equal(command, "always") || text_starts(command, "always:"))
		since = setup->table.since.always;
	else if (text_equal(command, "try-import-if-bazel-version"))
		since = setup->table.since.conditional_import;
	if (since)
		return bazel_is_at_least(setup, since)
			       ? NULL
			       : arena_printf(arena, "`%s` needs Bazel %s, so the line is ignored",
					      command, since);
	if (text_equal(command, "import") || text_equal(command, "try-import") ||
	    is_command(arena, setup, command) || text_equal(command, UTF8_BOM))
		return NULL;
	return why_unknown(arena, setup, command);
}

static bool ends_lines_in_returns(const struct rc_line *line)
{
	const char *bytes = line->file->image.bytes + line->start;
	size_t size = line->end - line->start;

	return memmem(bytes, size, "\rbuild", strlen("\rbuild")) ||
	       memmem(bytes, size, "\rcommon", strlen("\rcommon"));
}

static void check_line(struct arena *arena, struct rc_reading *reading, const struct rc_line *line)
{
	const char *why = line->words.count ? why_ignored(arena, reading->setup, line) : NULL;

	if (ends_lines_in_returns(line))
		why = "a carriage return without a line feed does not end a line, so the text "
		      "after it is ignored or misread";
	if (!why && line->comment_in_word && line->words.count > 1)
		why = arena_printf(arena,
				   "a # outside quotes begins a comment even inside a word, "
				   "so '%s' is ignored",
				   line->comment);
	if (!why && line->joined_to_comment &&
	    is_command(arena, reading->setup, line->joined_to_comment) &&
	    strstr(line->joined_to_comment, " -"))
		why = arena_printf(arena,
				   "the comment ends in a backslash, so '%s' on the next "
				   "line is ignored",
				   line->joined_to_comment);
	if (why)
		fault_add(arena, reading, line,
			  (struct file_fault){ .kind = FILE_FAULT_IGNORED, .text = why });
}

static void check_user_file(struct arena *arena, struct rc_reading *reading)
{
	const struct rc_file *user = reading->drafts.user;
	const char *name = path_base(user->image.path);

	if (reading_imports(reading, user->image.path))
		return;
	FOR_EACH(const struct rc_line, line, *user)
		if (line->words.count)
			fault_add(
				arena, reading, line,
				(struct file_fault){ FILE_FAULT_IGNORED,
						     arena_printf(arena,
								  "no rc file imports it, so it is "
								  "ignored until one has "
								  "`try-import %s%s`",
								  WORKSPACE_PREFIX, name) });
}

static const char *why_refused(struct arena *arena, const struct setup *setup, const char *name,
			       const char *argument)
{
	const char *version = setup->place.invocation->builder_version,
		   *dropped = table_get(&setup->table.dropped, name);

	FOR_EACH(const struct flag_form, form, setup->table.forms) {
		if (!text_equal(form->flag, name) || !regex_matches(form->value, argument))
			continue;
		if (form->since && !bazel_is_at_least(setup, form->since))
			return arena_printf(arena,
					    "Bazel %s does not take --%s=%s, which needs Bazel %s",
					    version, name, argument, form->since);
		if (form->dropped && bazel_is_at_least(setup, form->dropped))
			return arena_printf(arena, "Bazel %s no longer takes --%s=%s", version,
					    name, argument);
	}
	return dropped && bazel_is_at_least(setup, dropped)
		       ? arena_printf(arena, "Bazel %s no longer has --%s", version, name)
		       : NULL;
}

static void check_version(struct arena *arena, struct rc_reading *reading,
			  const struct mention *mention)
{
	const struct change *option = &mention->option;
	const char *name = flag_base(arena, option->name) + 2,
		   *argument = flag_argument(arena, option->name, option->type, option->value),
		   *successor = table_get(&reading->setup->table.successors, name);
	struct file_fault fault = { FILE_FAULT_DROPPED,
				    why_refused(arena, reading->setup, name, argument),
				    .flag = option->name };

	if (successor)
		PUSH(arena, &fault.instead, arena_printf(arena, "%s=%s", successor, argument));
	if (fault.text)
		fault_add(arena, reading, mention->position.line, fault);
}

static bool is_overridden_after(const struct rc_reading *reading, const struct mention *mention,
				const char *slot)
{
	for (const struct mention *later = mention + 1; slot && later <= LAST(*reading); later++)
		if (text_equal(later->slot, slot))
			return true;
	return false;
}

/*
 * The separate flags that should replace a flag with several in it. The fix puts them at the end of
 * the block, so any that a later flag overrides now is left out.
 */
static struct strings split_flags(struct arena *arena, const struct rc_reading *reading,
				  const struct mention *mention)
{
	const char *base = flag_base(arena, mention->word),
		   *prefix = arena_printf(arena, "%s=", base);
	struct words words = words_split(arena, flag_key(mention->word));
	struct changes pieces = { 0 };
	struct strings flags = { 0 };

	FOR_EACH(const struct word, word, words)
		PUSH(arena, &pieces,
		     (struct change){
			     .name = base,
			     .value = text_or(text_after(word->text, prefix), word->text) });
	pieces = flags_pair(arena, pieces);
	FOR_EACH(const struct change, piece, pieces) {
		const char *flag = arena_printf(arena, "%s%s", prefix, piece->value);

		if (!is_overridden_after(reading, mention,
					 slot_of(arena, &reading->setup->table, flag, TYPE_BOOL)))
			PUSH(arena, &flags, flag);
	}
	return pieces.count > 1 ? flags : (struct strings){ 0 };
}

/* -D and -W flags are exempt: a macro's value or a linker list may contain a space and a dash. */
static void check_splitting(struct arena *arena, struct rc_reading *reading,
			    const struct mention *mention)
{
	const char *name = mention->option.name, *argument = flag_key(name);

	if (!flag_is_for_compiler(name) || mention->is_half || !is_flag(argument) ||
	    strchr("DW", argument[1]) || !strstr(argument, " -") ||
	    is_full(reading, FILE_FAULT_UNSPLIT))
		return;
	fault_add(arena, reading, mention->position.line,
		  (struct file_fault){
			  FILE_FAULT_UNSPLIT,
			  arena_printf(arena, "the compiler gets '%s' as one argument", argument),
			  .flag = name, .instead = split_flags(arena, reading, mention) });
}

/*
 * Bazel takes the `false` of `--keep_going false` as a build target. It does the same with a flag
 * whose dashes were lost, or replaced by typographic dashes.
 */
static void check_target(struct arena *arena, struct rc_reading *reading,
			 const struct mention *mention)
{
	const char *word = mention->word,
		   *before = mention > reading->items ? mention[-1].option.name : NULL;
	struct file_fault fault = { .kind = FILE_FAULT_SYNTAX };

	if (before && is_known_switch(&reading->setup->table, before) &&
	    value_constant(word) != UNKNOWN)
		fault.text = arena_printf(
			arena, "'%s' after %s is read as a build target; join them with '='", word,
			before);
	else if (word[strcspn(word, "=:/")] == '=' && !is_flag(word))
		fault.text = arena_printf(
			arena, "'%s' does not begin with --, so it is read as a build target",
			word);
	if (fault.text)
		fault_add(arena, reading, mention->position.line, fault);
}

/*
 * A line before ptconf's block can change how the block is read, by leaving a flag without its
 * value or by ending the flags with `--`.
 */
static void check_block_misread(struct arena *arena, struct rc_reading *reading, struct block block,
				const struct mention *mention)
{
	bool as_value = block_contains(block, mention->value_position.line) &&
			!block_contains(block, mention->position.line);
	bool as_target = !mention->option.name && !mention->parent &&
			 block_contains(block, mention->position.line) &&
			 mention->position.index == 1 && text_starts(mention->word, "--") &&
			 mention->word[2];

	while (as_target && mention > reading->items && !text_equal(mention->word, "--"))
		mention--;
	if (as_value || (as_target && text_equal(mention->word, "--")))
		fault_add(arena, reading, mention->position.line,
			  (struct file_fault){ FILE_FAULT_SYNTAX,
					       as_value
						       ? "a flag has no value, so Bazel takes the "
							 "first flag of ptconf's block as its value"
						       : "after `--`, the flags of ptconf's "
							 "block are read as build targets" });
}

/*
 * Reports a flag in the block that a later flag overrides. A config on the command line is exempt,
 * because it is meant to win.
 */
static void check_overridden(struct arena *arena, struct rc_reading *reading, struct block block,
			     const struct mention *mention)
{
	const struct mention *winner =
		mention->winner ? &reading->items[mention->winner - 1] : NULL;

	if (!winner || mention->parent || !block_contains(block, mention->position.line) ||
	    text_equal(winner->word, mention->word) ||
	    !mention_root(reading, winner)->position.line ||
	    block_contains(block, winner->position.line))
		return;
	fault_add(arena, reading, winner->position.line,
		  (struct file_fault){
			  FILE_FAULT_OVERRIDDEN,
			  arena_printf(arena, "%s overrides %s", winner->word, mention->word),
			  .flag = mention->option.name });
}

void faults_find(struct arena *arena, struct rc_reading *reading)
{
	struct block block = block_find(reading->drafts.user);

	FOR_EACH(const struct rc_file *const, file, reading->files)
		FOR_EACH(const struct rc_line, line, **file)
			check_line(arena, reading, line);
	if (reading->drafts.user)
		check_user_file(arena, reading);
	FOR_EACH(const struct mention, mention, *reading) {
		check_block_misread(arena, reading, block, mention);
		if (!mention->option.name) {
			check_target(arena, reading, mention);
			continue;
		}
		if (reading->setup->place.invocation->builder_version)
			check_version(arena, reading, mention);
		check_splitting(arena, reading, mention);
		check_overridden(arena, reading, block, mention);
	}
}
