/* What tables/packages.yml knows of the subject of a scenario's clue. */
#ifndef PTCONF_INQUIRY_KNOWN_H
#define PTCONF_INQUIRY_KNOWN_H

#include "core/data/schema.h"
#include "core/rules/scenario.h"

/* The package's entry. NULL if there is none, or no clue, as when a rule is only explained. */
const struct node *known_package(const struct scenario *scenario);

/* The entry of the package that has the header, which is named as in #include; or NULL. */
const struct node *package_with_header(const struct scenario *scenario, const char *header);

/* "z" for -lz, libz.a, /usr/lib/libz.so.1 and z. */
const char *library_name(struct arena *arena, const char *library);

/* A symbol's name with its namespaces and nothing else, whether or not it is mangled. */
const char *symbol_name(struct arena *arena, const char *symbol);

/* The subject without folders, suffixes or versions, in lower case: "zlib" for zlib.h. */
const char *subject_stem(const struct scenario *scenario);

/* Whether the option's name has the subject's stem or the package's name as one of its words. */
bool option_names_subject(const struct scenario *scenario, const char *option);

/* The files that the message and the notes after it point into. */
struct strings quoted_paths(const struct scenario *scenario);

#endif
