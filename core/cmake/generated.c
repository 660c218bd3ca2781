/* The flags that really reach the compilers, from the files that CMake generated. They can be huge.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/base/buffer.h"
#include "core/base/path.h"
#include "core/cmake/internal.h"

/* Beyond this many different lines the rest are only counted. */
enum { MOST_VARIANTS = 500 };

struct collector {
	struct arena *arena;
	struct generated *generated;
	const char *arguments; /* those that come with the compiler, as in CC="gcc -mavx2" */
	struct buffer kept;    /* reused for each line */
};

static bool takes_value(const char *word, size_t length)
{
	static const char *const options[] = { "-gencode", "--generate-code", "-arch", "-code",
					       "-mllvm" };

	FOR_EACH_ROW(const char *const, option, options)
		if (strlen(*option) == length && text_starts(word, *option))
			return true;
	return text_starts(word, "-X") && !memchr(word, '=', length);
}

static bool is_telling(const char *word)
{
	static const char *const prefixes[] = { "-m",    "-X",     "-gencode", "--generate-code",
						"-arch", "--gpu-", "-code" };

	FOR_EACH_ROW(const char *const, prefix, prefixes)
		if (text_starts(word + (*word == '"'), *prefix))
			return true;
	return false;
}

/* Keeps the words about CPUs and GPUs, so that thousands of lines come to a few variants. */
static void keep_telling_words(struct buffer *kept, const char *line)
{
	bool is_value = false;

	while (*(line += strspn(line, BLANKS))) {
		size_t length = strcspn(line, BLANKS);

		if (is_value || is_telling(line)) {
			buffer_add(kept, line, length);
			buffer_putc(kept, ' ');
		}
		is_value = !is_value && takes_value(line, length);
		line += length;
	}
}

static void add_files(struct collector *collector, const char *line, bool cuda, long count)
{
	struct generated *generated = collector->generated;

	collector->kept.size = 0;
	buffer_puts(&collector->kept, "");
	keep_telling_words(&collector->kept, cuda ? "" : collector->arguments);
	keep_telling_words(&collector->kept, line);

	const char *flags = buffer_text(&collector->kept);

	*(cuda ? &generated->cuda_files : &generated->host_files) += count;
	FOR_EACH(struct compile_line, known, *generated) {
		if (known->cuda == cuda && text_equal(known->flags, flags)) {
			known->files += count;
			return;
		}
	}
	if (generated->count < MOST_VARIANTS)
		PUSH(collector->arena, generated,
		     (struct compile_line){ arena_strdup(collector->arena, flags), cuda, count });
}

/* A compile statement names a rule such as CXX_COMPILER__target; its FLAGS follow, unless empty. */
static void read_ninja(struct collector *collector, FILE *stream)
{
	bool compiling = false, cuda = false;
	char *line = NULL;
	size_t capacity = 0;

	while (getline(&line, &capacity, stream) >= 0) {
		bool has_flags = text_starts(line, "  FLAGS = ");

		if (compiling && (has_flags || *line != ' '))
			add_files(collector, has_flags ? line : "", cuda, 1);
		compiling &= !has_flags && *line == ' ';
		if (text_starts(line, "build ")) {
			cuda = strstr(line, ": CUDA_COMPILER_") != NULL;
			compiling = cuda || strstr(line, ": C_COMPILER_") ||
				    strstr(line, ": CXX_COMPILER_");
		}
	}
	free(line);
}

/* In build.make every object has one line that makes it depend on flags.make. */
static long count_objects(struct arena *scratch, const char *target)
{
	long count = 0;

	for (const char *at = file_text(scratch, path_join(scratch, target, "build.make"));
	     at && (at = strstr(at, "/flags.make\n")); at++)
		count++;
	return count > 1 ? count - 1 : 1; /* less the include line */
}

static void read_make_target(struct collector *collector, const char *target)
{
	struct arena *scratch = arena_new();
	struct strings lines = text_split(
			       scratch,
			       file_text(scratch, path_join(scratch, target, "flags.make")), "\n"),
		       flags = { 0 };

	FOR_EACH_STRING(line, lines)
		if (text_starts(line, "C_FLAGS =") || text_starts(line, "CXX_FLAGS =") ||
		    text_starts(line, "CUDA_FLAGS ="))
			PUSH(scratch, &flags, line);

	long share = flags.count ? (count_objects(scratch, target) - 1) / (long)flags.count + 1 : 0;

	FOR_EACH_STRING(line, flags)
		add_files(collector, line, text_starts(line, "CUDA"), share);
	arena_free(scratch);
}

/* Reads the rest of a JSON string. Escapes other than of a quote or backslash do not matter here.
 */
static void read_json_string(FILE *stream, struct buffer *into)
{
	for (int byte; (byte = getc_unlocked(stream)) != EOF && byte != '"';)
		buffer_putc(into, (char)(byte == '\\' ? getc_unlocked(stream) : byte));
	buffer_putc(into, ' ');
}

/* All the strings of an entry are taken as its command, which covers "command" and "arguments"
 * alike. */
static void read_compile_commands(struct collector *collector, FILE *stream)
{
	struct buffer entry = { .arena = arena_new() };

	for (int byte; (byte = getc_unlocked(stream)) != EOF;) {
		if (byte == '"')
			read_json_string(stream, &entry);
		if (byte != '}' || !entry.size)
			continue;
		add_files(collector, entry.bytes, strstr(entry.bytes, "nvcc ") != NULL, 1);
		entry.size = 0;
	}
	arena_free(entry.arena);
}

static void read_makefiles(struct collector *collector, const char *folder)
{
	struct strings targets = recorded_targets(collector->arena, folder);

	FOR_EACH_STRING(target, targets)
		read_make_target(collector, target);
}

static bool is_newer(const struct stat *a, const struct stat *b)
{
	return a->st_mtim.tv_sec != b->st_mtim.tv_sec ? a->st_mtim.tv_sec > b->st_mtim.tv_sec
						      : a->st_mtim.tv_nsec > b->st_mtim.tv_nsec;
}

static const char *compiler_arguments(const struct store *store)
{
	const struct recorded *recorded = &((const struct cmake_folder *)store->native)->recorded;
	const struct recorded_compiler *compiler = recorded_find(recorded, "CXX");

	if (!compiler)
		compiler = recorded_find(recorded, "C");
	return compiler ? text_or(compiler->arguments, "") : "";
}

/* The generator's own files come first: compile_commands.json stays behind when it is switched off.
 */
struct generated cmake_generated(struct arena *arena, const struct store *store)
{
	const struct option *generator = options_find(&store->options, "CMAKE_GENERATOR");
	bool is_make = generator && strstr(generator->value, "Makefiles");
	const char *const names[] = { is_make ? "Makefile" : "build.ninja",
				      "compile_commands.json" };
	struct generated generated = { 0 };
	struct collector collector = {
		arena, &generated, compiler_arguments(store), { .arena = arena }
	};

	for (size_t i = 0; i < COUNT_OF(names) && !generated.count; i++) {
		const char *path = path_join(arena, store->folder, names[i]);
		struct stat own, cache;
		FILE *stream =
			stat(path, &own) == 0 && S_ISREG(own.st_mode) ? fopen(path, "re") : NULL;

		if (!stream)
			continue;
		if (i == 0 && is_make)
			read_makefiles(&collector, store->folder);
		else
			(i == 0 ? read_ninja : read_compile_commands)(&collector, stream);
		fclose(stream);
		generated.file = i == 0 && is_make ? "flags.make" : names[i];
		generated.stale = stat(store->file, &cache) != 0 || is_newer(&cache, &own);
	}
	return generated;
}
