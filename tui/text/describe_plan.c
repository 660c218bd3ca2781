/* A plan, the outcome of its commit, and an export in words. */
#include "core/base/path.h"
#include "core/model/flag.h"
#include "tui/text/describe.h"
#include "tui/text/display.h"

enum { WIDEST_NAME = 32 };

static const char *step_name(struct arena *arena, const struct change *change)
{
	if (change->scope == SCOPE_OPTION)
		return change->name;
	return arena_printf(arena, change->scope == SCOPE_ENV ? "$%s" : "(%s)", change->name);
}

static const char *step_values(struct arena *arena, const struct step *step)
{
	const struct change *change = &step->change;

	if (flag_is_item(change->name, change->value ? change->type : step->from_type) ||
	    (is_flag(change->name) && !change->value && !step->from))
		return "";
	if (!step->from)
		return describe_value(change->value);
	if (!change->value)
		return arena_printf(arena, "was %s", describe_value(step->from));
	if (text_equal(step->from, change->value))
		return change->type == TYPE_NONE
			       ? change->value
			       : arena_printf(arena, "%s, now a %s", change->value,
					      type_name(change->type));
	return arena_printf(arena, "%s -> %s", describe_value(step->from),
			    describe_value(change->value));
}

static char step_sign(const struct step *step)
{
	return (char)(!step->change.value ? '-' : step->from ? '~' : '+');
}

/* Returns whether any step can run code. */
static bool describe_steps(struct page *page, struct steps steps, bool are_deferred)
{
	bool any_runs_code = false;
	struct arena *arena = page->arena;
	int width = 0;

	FOR_EACH(const struct step, step, steps) {
		int own = display_width(step_name(arena, &step->change));

		width = own > width && own <= WIDEST_NAME ? own : width;
	}
	FOR_EACH(const struct step, step, steps) {
		const char *values = step_values(arena, step);

		any_runs_code |= step->runs_code;
		page_item(page, step->runs_code ? STYLE_WARNING : STYLE_CHANGED,
			  arena_printf(arena, *values ? "%c %c %-*s  " : "%c %c %-*s",
				       step->runs_code ? '!' : ' ',
				       are_deferred ? '?' : step_sign(step), *values ? width : 0,
				       step_name(arena, &step->change)),
			  values);
	}
	return any_runs_code;
}

static void describe_settings(struct page *page, struct resolved_settings settings)
{
	if (settings.count)
		page_heading(page, "Settings on this machine");
	FOR_EACH(const struct resolved_setting, setting, settings)
		page_item(
			page, STYLE_PLAIN,
			arena_printf(page->arena, "    %s: %s -> ", setting->name, setting->wanted),
			setting->became);
}

void describe_changes(struct page *page, const struct plan *plan)
{
	bool runs_code = describe_steps(page, plan->steps, false);

	if (plan->new_target)
		page_item(page, STYLE_CHANGED, "  stored target: ", plan->new_target);
	if (plan->deferred.count)
		page_text(page, STYLE_DIM, "  and, if configure declares them:");
	if (describe_steps(page, plan->deferred, true) || runs_code)
		page_item(page, STYLE_WARNING, "! ",
			  "can run code: it names a program, or something that a program loads");
	describe_settings(page, plan->settings);
}

static void describe_lines(struct page *page, const char *sign, struct strings lines,
			   struct strings except)
{
	struct index excepted = index_of_strings(page->arena, except);

	FOR_EACH_STRING(line, lines)
		if (!index_has(&excepted, line))
			page_item(page, STYLE_CHANGED, sign, line);
}

/* Skips the lines that both versions start with, so that a long file costs little. */
static void describe_rewrite(struct page *page, const struct rewrite *file, const char *folder)
{
	const char *before = text_or(file->before.bytes, ""),
		   *after = text_or(file->after.bytes, "");
	size_t common = 0;

	for (size_t i = 0; before[i] && before[i] == after[i]; i++)
		common = before[i] == '\n' ? i + 1 : common;

	struct strings old = text_split(page->arena, before + common, "\r\n"),
		       new = text_split(page->arena, after + common, "\r\n");

	page_heading(page, arena_printf(page->arena, "%s %s",
					!file->before.bytes ? "New file"
					: file->after.bytes ? "In"
							    : "Removed file",
					path_within(file->before.path, folder)));
	describe_lines(page, "  - ", old, new);
	describe_lines(page, "  + ", new, old);
}

static void describe_toolchain(struct page *page, const struct rendering *rendering)
{
	page_heading(page, "New toolchain");
	page_item(
		page, STYLE_PLAIN, "  ",
		"Configure starts afresh and keeps the other choices. If it is run now and fails, "
		"the old state comes back. Everything will be compiled again.");
	if (rendering->forgotten.count)
		page_item(page, STYLE_DIM, "  detected again: ",
			  strings_join(page->arena, rendering->forgotten, " "));
}

void describe_plan(struct page *page, const struct plan *plan)
{
	size_t count = plan->steps.count;

	if (count)
		page_heading(page,
			     arena_printf(page->arena, "%s: %zu change%s",
					  plan->undoes ? "Undo" : "Plan", count, plural(count)));
	else
		page_heading(page, plan->searches ? "The build does not meet every setting yet."
				   : plan->is_empty && !(plan->needs_configure && plan->goals.count)
					   ? "Nothing to change."
					   : "No option changes.");
	describe_changes(page, plan);
	for (size_t i = 0; plan->rendering.shows_lines && i < plan->rendering.files.count; i++)
		if (!image_equal(&plan->files.items[i].before, &plan->files.items[i].after))
			describe_rewrite(page, &plan->files.items[i], plan->config.store->folder);
	if (plan->rendering.new_toolchain)
		describe_toolchain(page, &plan->rendering);
	describe_goals(page, &plan->goals_now);
	if (plan->searches)
		page_text(page, STYLE_PLAIN,
			  "After the configure, ptconf searches for the options responsible, and "
			  "changes them.");
	if (plan->rendering.dropped_checks)
		page_printf(page, STYLE_DIM,
			    "The flags change, so CMake runs %zu cached check%s again.",
			    plan->rendering.dropped_checks, plural(plan->rendering.dropped_checks));
	if (plan->remarks.count)
		page_gap(page);
	FOR_EACH_STRING(remark, plan->remarks)
		page_item(page, STYLE_WARNING, "note: ", remark);
}

void describe_command(struct page *page, const char *what, const struct command *command)
{
	page_item(page, STYLE_STRONG, arena_printf(page->arena, "%-11s", what),
		  command_text(page->arena, command));
	if (!strings_has(command->argv, command->folder))
		page_item(page, STYLE_DIM, "        in ", command->folder);
}

static const char *step_subject(struct arena *arena, const struct change *change)
{
	return change->value ? option_word(arena, change->name, change->type, change->value)
			     : change_text(arena, change);
}

static void describe_later_steps(struct page *page, const struct outcome *outcome)
{
	if (outcome->later || outcome->reasons.count)
		page_heading(page, "Changed after configure");
	if (outcome->later)
		describe_steps(page,
			       (struct steps){ outcome->steps.items + outcome->steps.count -
						       outcome->later,
					       outcome->later },
			       false);
	FOR_EACH_STRING(reason, outcome->reasons)
		page_item(page, STYLE_PLAIN, "  ", reason);
}

void describe_goals(struct page *page, const struct goal_results *goals)
{
	FOR_EACH(const struct goal_result, goal, *goals)
		if (goal->met != YES)
			page_item(page, STYLE_WARNING,
				  goal->met == NO ? "not met: " : "not certain: ",
				  arena_printf(page->arena, "%s%s %s: %s", goal->name,
					       goal->is_fix ? "" : ":", goal->wanted, goal->why));
}

/* All unchecked steps have the same reason, so they share a line. */
static void describe_results(struct page *page, const struct outcome *outcome)
{
	struct strings unchecked = { 0 };
	const char *why = NULL;

	FOR_EACH(const struct step, step, outcome->steps) {
		const struct step_result *result = &step->result;

		if (result->held == NO || result->is_superseded) {
			page_item(page, STYLE_WARNING,
				  result->held == NO ? "did not hold: " : "had no effect: ",
				  arena_printf(page->arena, "%s: %s",
					       step_subject(page->arena, &step->change),
					       result->why));
		} else if (result->held == UNKNOWN && result->why) {
			PUSH(page->arena, &unchecked, step->change.name);
			why = result->why;
		}
	}
	if (unchecked.count)
		page_item(page, STYLE_WARNING, "not checked: ",
			  arena_printf(page->arena, "%s: %s",
				       strings_in_words(page->arena, unchecked, 4), why));
}

/* The last line. It says that every choice held only if every choice was checked. */
static void describe_result(struct page *page, const struct outcome *outcome)
{
	const char *done = outcome->configured ? "Written and configured"
			   : outcome->written  ? "Written and read back"
					       : "Nothing was written";
	size_t held = 0, counted = 0;
	bool is_unsure = false, is_unmet = false;

	FOR_EACH(const struct step, step, outcome->steps) {
		held += step->result.held == YES;
		counted += !step->result.is_superseded;
		is_unsure |= step->result.held == UNKNOWN && step->result.why &&
			     !step->result.is_superseded;
	}
	FOR_EACH(const struct goal_result, goal, outcome->goals) {
		is_unsure |= goal->met == UNKNOWN;
		is_unmet |= goal->met == NO;
	}
	if (is_unmet)
		page_printf(page, STYLE_WARNING, "%s. The build does not meet every setting.",
			    done);
	else if (outcome_lost_to_toolchain(outcome))
		page_printf(page, STYLE_WARNING,
			    "%s. The new toolchain lost features; --undo, or U, restores them.",
			    done);
	else if (outcome->has_unmet)
		page_printf(page, STYLE_WARNING, "%s. %zu of %zu choices held.", done, held,
			    counted);
	else if (is_unsure)
		page_printf(page, STYLE_WARNING, "%s. Not everything could be checked.", done);
	else if (held && held == outcome->steps.count)
		page_printf(page, STYLE_GOOD, "%s. Every choice held.", done);
	else if (counted < outcome->steps.count)
		page_printf(page, STYLE_GOOD, "%s. The build meets every setting.", done);
	else if (outcome->written)
		page_text(page, STYLE_PLAIN, "Written.");
}

void describe_outcome(struct page *page, const struct outcome *outcome)
{
	if (!image_equal(&outcome->script_file.before, &outcome->script_file.after) &&
	    !outcome->rolled_back)
		describe_rewrite(page, &outcome->script_file, "");
	describe_later_steps(page, outcome);
	describe_summary_changes(page, &outcome->summary_changes);
	describe_results(page, outcome);
	FOR_EACH(const struct lost_feature, lost, outcome->lost)
		page_item(page, STYLE_WARNING, lost->by_toolchain ? "not held: " : "went off: ",
			  arena_printf(page->arena, "%s: %s", lost->name, lost->why));
	describe_goals(page, &outcome->goals);
	if (outcome->rolled_back)
		page_text(page, STYLE_WARNING,
			  outcome->ran_script
				  ? "The old files are back; nothing was changed."
				  : "The old toolchain and options are back; nothing was changed.");
	else if (outcome->failed && outcome->written)
		page_text(page, STYLE_PLAIN,
			  "The changes stay written; --undo, or U, reverts them.");
	else if (!outcome->failed)
		describe_result(page, outcome);
}

void describe_export(struct page *page, const struct export *export, const char *path)
{
	size_t count = export->choices.count;

	if (path)
		page_printf(page, STYLE_GOOD, "Exported %zu choice%s to %s.", count, plural(count),
			    path);
	for (enum reason reason = 0; reason < REASON_COUNT; reason++)
		if (export->left_out[reason].count)
			page_printf(page, STYLE_WARNING, "%s: %s", reason_text(reason),
				    strings_join(page->arena, export->left_out[reason], " "));
}
