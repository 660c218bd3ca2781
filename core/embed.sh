#!/bin/sh
# Usage: embed.sh FOLDER FILE...
# Prints C that defines embedded_files (see base/data.h) for the files below FOLDER.
set -eu
cd "$1"
shift

echo '#include "core/data/files.h"'
number=0
for file; do
	echo "static const unsigned char file_$((number += 1))[] = {"
	od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
	echo '0 };'
done

echo 'const struct image embedded_files[] = {'
number=0
for file; do
	number=$((number + 1))
	echo "{ \"$file\", (const char *)file_$number, sizeof(file_$number) - 1 },"
done
echo '{ 0 } };'
