/*
 * Parses CMAKE_CUDA_ARCHITECTURES, TORCH_CUDA_ARCH_LIST, CUDA_ARCH_BIN,
 * TF_CUDA_COMPUTE_CAPABILITIES and nvcc's own flags.
 */
#include <stdlib.h>
#include <string.h>

#include "core/base/version.h"
#include "core/gpu/archs.h"

/* The number at the start of a word, such as 86 or 9.0a. */
struct arch_number {
	struct cuda_arch arch;
	bool dotted;
	const char *rest; /* the text after the number; NULL if there was no number */
};

static struct arch_number read_number(const char *word)
{
	size_t digits = strspn(word, DIGITS);
	struct arch_number number = { .dotted = digits && word[digits] == '.' &&
						strspn(word + digits + 1, DIGITS) == 1 };

	if (digits > 3 || digits < (number.dotted ? 1U : 2U))
		return number;
	number.arch.capability = number.dotted ? capability_of(word) : (int)strtol(word, NULL, 10);
	number.rest = word + digits + (number.dotted ? 2 : 0);
	if (*number.rest == 'a' || *number.rest == 'f')
		number.arch.suffix = *number.rest++;
	return number;
}

static void add(struct arena *arena, struct cuda_archs *archs, struct cuda_arch arch)
{
	FOR_EACH(struct cuda_arch, known, *archs) {
		if (known->capability == arch.capability && known->suffix == arch.suffix) {
			known->cubin |= arch.cubin;
			known->ptx |= arch.ptx;
			return;
		}
	}
	PUSH(arena, archs, arch);
}

static bool add_cmake_word(struct arena *arena, struct cuda_archs *archs, const char *word)
{
	struct arch_number number = read_number(word);

	if (!number.rest || number.dotted ||
	    (*number.rest && !text_equal(number.rest, "-real") &&
	     !text_equal(number.rest, "-virtual")))
		return false;
	number.arch.cubin = !text_equal(number.rest, "-virtual");
	number.arch.ptx = !text_equal(number.rest, "-real");
	add(arena, archs, number.arch);
	return true;
}

/* "8.6(8.0)" is a cubin for 8.6 made from the PTX of 8.0. */
static bool add_dotted_word(struct arena *arena, struct cuda_archs *archs, const char *word,
			    bool needs_dot)
{
	struct arch_number number = read_number(word);

	if (!number.rest || (needs_dot && !number.dotted) ||
	    (*number.rest && *number.rest != '(' && !text_equal(number.rest, "+PTX")))
		return false;
	number.arch.cubin = true;
	number.arch.ptx = text_ends(word, "+PTX");
	add(arena, archs, number.arch);
	return true;
}

/*
 * compute_86 means a cubin and PTX. So does 8.6, unless every word in the list is a dotted number;
 * see keep_only_highest_ptx().
 */
static bool add_tensorflow_word(struct arena *arena, struct cuda_archs *archs, const char *word)
{
	const char *real = text_after(word, "sm_"),
		   *digits = text_or(real, text_after(word, "compute_"));
	struct arch_number number = read_number(text_or(digits, word));

	if (!number.rest || *number.rest || number.dotted == (digits != NULL))
		return false;
	number.arch.cubin = true;
	number.arch.ptx = !real;
	add(arena, archs, number.arch);
	return true;
}

static void keep_only_highest_ptx(const struct scenario *scenario, struct cuda_archs *archs)
{
	const char *version = scenario->world->project_version,
		   *bound = archs_mapping(scenario)->ptx_for_all_below;

	if (strchr(archs->text, '_') ||
	    (version && bound && version_compare_to_bound(version, bound) < 0))
		return;
	FOR_EACH(struct cuda_arch, arch, *archs)
		FOR_EACH(const struct cuda_arch, other, *archs)
			arch->ptx &= other->capability <= arch->capability;
}

static bool add_named(const struct scenario *scenario, struct cuda_archs *archs, const char *word,
		      bool any_case)
{
	bool with_ptx = text_ends(word, "+PTX");
	const char *name =
		arena_copy(scenario->arena, word, strlen(word) - (with_ptx ? strlen("+PTX") : 0));

	FOR_EACH(const struct generation, generation, scenario->world->tables->generations) {
		if (!(any_case ? text_equal_nocase : text_equal)(generation->name, name))
			continue;
		FOR_EACH_STRING(capability, generation->capabilities)
			add(scenario->arena, archs,
			    (struct cuda_arch){
				    capability_of(capability), '\0', true,
				    with_ptx && capability == *LAST(generation->capabilities) });
		return true;
	}
	return false;
}

bool archs_project_refuses(const struct scenario *scenario, const char *word)
{
	const char *version = scenario->world->project_version;

	FOR_EACH(const struct new_word, new_word, archs_mapping(scenario)->new_words)
		if (version && regex_matches(new_word->pattern, word) &&
		    version_compare_to_bound(version, new_word->since) < 0)
			return true;
	return false;
}

static bool add_word(const struct scenario *scenario, struct cuda_archs *archs, const char *word)
{
	if (archs->syntax == SYNTAX_CMAKE)
		return add_cmake_word(scenario->arena, archs, word);
	if (archs_project_refuses(scenario, word))
		return false;
	if (archs->syntax == SYNTAX_TENSORFLOW)
		return add_tensorflow_word(scenario->arena, archs, word);
	return add_dotted_word(scenario->arena, archs, word, archs->syntax == SYNTAX_TORCH) ||
	       (archs->syntax == SYNTAX_TORCH && add_named(scenario, archs, word, false));
}

/* Guesses what a misspelt word means by accepting any syntax, so that the fix can keep it. */
static void add_likely_meaning(const struct scenario *scenario, struct cuda_archs *archs,
			       const char *word)
{
	struct strings pieces = text_split(scenario->arena, word, ",; \t\"'");

	FOR_EACH_STRING(piece, pieces) {
		struct arch_number number = read_number(piece + strcspn(piece, DIGITS));
		struct cuda_arch arch = { number.arch.capability, number.arch.suffix, true,
					  archs->syntax == SYNTAX_CMAKE ||
						  text_contains_nocase(piece, "ptx") };

		if (archs_project_refuses(scenario, piece))
			arch.suffix = '\0';
		if (number.rest)
			add(scenario->arena, archs, arch);
		else
			add_named(scenario, archs, piece, true);
	}
}

static enum archs_kind kind_of(enum arch_syntax syntax, const char *text)
{
	if (syntax == SYNTAX_TORCH && (!*text || text_equal(text, "Auto")))
		return ARCHS_NATIVE;
	if (syntax == SYNTAX_TORCH)
		return text_equal(text, "All") || text_equal(text, "Common") ? ARCHS_UNKNOWN
									     : ARCHS_LISTED;
	if (syntax == SYNTAX_CMAKE && text_equal(text, "native"))
		return ARCHS_NATIVE;
	if (syntax == SYNTAX_CMAKE && (text_equal(text, "all") || text_equal(text, "all-major")))
		return ARCHS_ALL;
	return value_is_true(text) ? ARCHS_LISTED : ARCHS_UNKNOWN;
}

struct cuda_archs archs_parse(const struct scenario *scenario, enum arch_syntax syntax,
			      const char *text)
{
	static const char *const separators[] = {
		[SYNTAX_CMAKE] = ";",
		[SYNTAX_TORCH] = "; \t",
		[SYNTAX_OPENCV] = ";, \t",
		[SYNTAX_TENSORFLOW] = ",",
	};
	struct cuda_archs archs = { .kind = kind_of(syntax, text), .syntax = syntax, .text = text };
	struct strings words = text_split(scenario->arena, archs.kind == ARCHS_LISTED ? text : NULL,
					  separators[syntax]);

	FOR_EACH_STRING(word, words) {
		if (add_word(scenario, &archs, word))
			continue;
		PUSH(scenario->arena, &archs.misspelt, word);
		add_likely_meaning(scenario, &archs, word);
	}
	if (syntax == SYNTAX_TENSORFLOW)
		keep_only_highest_ptx(scenario, &archs);
	return archs;
}

/* sm_86 is a cubin and compute_86 is PTX. In -arch without -code (`alone`), sm_86 is both. */
static void add_code(struct arena *arena, struct cuda_archs *archs, const char *list, bool alone)
{
	struct strings codes = text_split(arena, list, ",[]\"\\");

	FOR_EACH_STRING(code, codes) {
		const char *real = text_after(code, "sm_");
		struct arch_number number =
			read_number(text_or(real, text_or(text_after(code, "compute_"), "")));

		if (!number.rest)
			continue;
		add(arena, archs,
		    (struct cuda_arch){ number.arch.capability, number.arch.suffix, real != NULL,
					!real || alone });
		archs->kind = archs->kind == ARCHS_UNKNOWN ? ARCHS_LISTED : archs->kind;
	}
}

/* The value of an option given as -name=value or -name value, under either of its names. */
static const char *value_at(struct strings words, size_t at, const char *name,
			    const char *long_name)
{
	const char *rest =
		text_or(text_after(words.items[at], name), text_after(words.items[at], long_name));

	if (rest && *rest == '=')
		return rest + 1;
	return rest && !*rest && at + 1 < words.count ? words.items[at + 1] : NULL;
}

void archs_add_nvcc_words(struct arena *arena, struct strings words, struct cuda_archs *archs)
{
	const char *arch = NULL, *code = NULL;

	for (size_t i = 0; i < words.count; i++) {
		const char *pair = value_at(words, i, "-gencode", "--generate-code");

		if (pair && strstr(pair, "code="))
			add_code(arena, archs, strstr(pair, "code=") + strlen("code="), false);
		add_code(arena, archs, value_at(words, i, "--cuda-gpu-arch", "--offload-arch"),
			 false);
		arch = text_or(value_at(words, i, "-arch", "--gpu-architecture"), arch);
		code = text_or(value_at(words, i, "-code", "--gpu-code"), code);
	}
	add_code(arena, archs, text_or(code, arch), !code);
}
