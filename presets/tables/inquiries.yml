# What ptconf finds out about the subject of a signature. A pattern chooses an inquiry by the name of its group.
# The sentences and fixes are added to the signature's own. The facts copy.*, header.* and symbol.* come from this machine, and
# are unknown for a log from elsewhere. A sentence that `decides` makes the finding certain, and cuts the signature's message
# to its first sentence. A signature that names no inquiry gets the one that lists its rule, with the subject that `subject` finds.
ptconf: 1
inquiries:
  # A CMake package
  package:
    options: ["{copy.search_option}", "{need.switch}"]
    also:
      - &elsewhere
        when: [&found {fact: copy.folder, empty: false}]
        text: It is in {copy.description}, where the build does not look.
        decides: true
      - &nowhere
        when: [{fact: copy.folder, empty: true}]
        text: ptconf found no copy in the other usual places.
      - &install
        when: [{fact: need.install, empty: false}]
        text: "To install {known.name}: {need.install}."
      - &note
        when: [{fact: known.note, empty: false}]
        text: "{known.note}"
      - &asker
        when: [{fact: need.switch, empty: false}]
        text: "{need.switch} asks for it."
    fixes:
      - when: [*found, &cmake {fact: build.system, equals: cmake}, {fact: copy.search_option, matches: _ROOT$}]
        changes:
          - &forget {each: copy.stale_options, option: "{subject}", unset: true}
          - {option: "{copy.search_option}", set: {fact: copy.prefix}}
        safe: true
      - when: [*found, *cmake, {fact: copy.search_option, matches: _DIR$}]
        changes:
          - *forget
          - {option: "{copy.search_option}", set: {fact: copy.folder}}
          - &prefix {option: CMAKE_PREFIX_PATH, add: "{copy.prefix}", separator: ;}
        cost: &shadows Other packages in that prefix may be found too.
      - {when: [*found, *cmake, {fact: copy.search_option, equals: CMAKE_PREFIX_PATH}], changes: [*forget, *prefix], cost: *shadows}
      - &switch-off
        each: need.switch
        option: "{subject}"
        set: {fact: subject.switched}
        cost: That part of the project is then not built.

  # A pkg-config module
  pc:
    options: ["{need.switch}"]
    also: &missing [*elsewhere, *nowhere, *install, *note, *asker]
    fixes:
      - {env: PKG_CONFIG_PATH, add: "{copy.folder}", separator: ":", when: [*found, *cmake], cost: *shadows}
      - *switch-off

  header:
    rules: [header-missing]
    subject: 'fatal error: \W{0,3}?([\w./+-]+)\W{0,3}?(?:: No such file| file not found)'
    options: ["{need.switch}"]
    also: *missing
    fixes:
      - {when: [*found, &in-cmake {fact: need.is_cmakes, is: true}], option: CMAKE_INCLUDE_PATH, add: "{copy.folder}", separator: ;}
      - when: [*found, *cmake, &in-build {fact: need.is_cmakes, is: false}]
        changes:
          - {option: "{build.c_options}", add: &include "-idirafter{copy.quoted_folder}"}
          - {option: "{build.cxx_options}", add: *include}
        cost: The link may then need that installation's library too.
      - *switch-off

  # A library for the linker
  library:
    options: ["{need.switch}"]
    also:
      - *elsewhere
      - &numbered
        when: [{fact: copy.folder, empty: true}, {fact: copy.numbered, empty: false}]
        text: This machine has only {copy.numbered}.
      - &none-numbered
        when: [{fact: copy.folder, empty: true}, {fact: copy.numbered, empty: true}]
        text: ptconf found no copy in the other usual places.
      - *install
      - *note
      - *asker
    fixes:
      - {when: [*found, *in-cmake], option: CMAKE_LIBRARY_PATH, add: "{copy.folder}", separator: ;}
      - when: [*found, *in-build, {fact: copy.folder, not_matches: /stubs$}]
        option: "{build.link_options}"
        add: "-L{copy.quoted_folder} -Wl,-rpath,{copy.quoted_folder}"
        cost: Other libraries in that folder may be linked too.
      - {when: [*found, *in-build, {fact: copy.folder, matches: /stubs$}], option: "{build.link_options}", add: "-L{copy.quoted_folder}"}
      - *switch-off

  # A library for the loader
  soname:
    also:
      - when: [*found, {fact: copy.prefix, none_of: [/usr, /usr/local]}]
        text: It is in {copy.folder}; add that folder to LD_LIBRARY_PATH.
        decides: true
      - when: [{fact: copy.prefix, equals: /usr/local}]
        text: It is in {copy.folder}; run ldconfig, or add that folder to LD_LIBRARY_PATH.
        decides: true
      - when: [{fact: copy.prefix, equals: /usr}]
        text: This machine has it in {copy.folder}, so the program ran in a container, or has another loader or architecture.
      - *numbered
      - {when: [{fact: copy.folder, empty: true}, {fact: copy.numbered, empty: true}], text: ptconf found no copy in the usual places.}
      - *install

  program:
    options: ["{need.switch}"]
    also: *missing
    fixes:
      - {when: [*found, *in-cmake], option: CMAKE_PROGRAM_PATH, add: "{copy.folder}", separator: ;}
      - {when: [*found, *cmake, *in-build], env: PATH, add: "{copy.folder}", separator: ":"}
      - *switch-off

  # A Python module
  module:
    also:
      - when: [*found]
        text: The Python environment {copy.prefix} has it.
      - *install

  # A symbol that is undefined
  symbol:
    rules: [abi-mismatch, library-mismatch, library-not-linked]
    subject: 'undefined (?:reference to (?:symbol )?|symbol: )(?:[`'']|‘)?(.+?)(?:''|’|, version|$)'
    options: ["{symbol.options}"]
    also:
      - when: [{fact: symbol.difference, equals: old-abi}]
        text: "{symbol.library} has it as {symbol.variant}, so that library was built with _GLIBCXX_USE_CXX11_ABI=0."
        decides: true
      - when: [{fact: symbol.difference, equals: new-abi}]
        text: "{symbol.library} has it as {symbol.variant}, so that library was built with _GLIBCXX_USE_CXX11_ABI=1."
        decides: true
      - when: [{fact: symbol.difference, equals: standard-library}]
        text: "{symbol.library} has it as {symbol.variant}, so one side was built with libc++ and the other with libstdc++."
        decides: true
      - when: [{fact: symbol.difference, equals: linkage}]
        text: '{symbol.library} has it as {symbol.variant}, so perhaps a declaration lacks extern "C", or has it wrongly.'
      - when: [{fact: symbol.difference, equals: version}]
        text: "{symbol.library} has it only as {symbol.variant}, so that library may be of another version than the code expects."
      - when: [{fact: symbol.difference, equals: none}]
        text: "{symbol.library} has it and is on the link line, but may come before the code that needs it."
      - when: [&unlinked {fact: symbol.difference, equals: unlinked}]
        text: "{symbol.library} has it, and is not on the link line."
        decides: true
      - when: [{fact: symbol.difference, equals: absent}]
        text: None of the libraries on the link line has it, in any form.
    fixes:
      - when: [{fact: symbol.difference, equals: old-abi}]
        option: "{build.cxx_options}"
        add: -D_GLIBCXX_USE_CXX11_ABI=0
        cost: &every-library Every other C++ library on the link line must have that ABI too.
      - when: [{fact: symbol.difference, equals: new-abi}]
        option: "{build.cxx_options}"
        add: -D_GLIBCXX_USE_CXX11_ABI=1
        cost: *every-library
      - {when: [*unlinked], option: "{build.libraries_options}", add: "{symbol.quoted_library}"}

  # A name that a dependency's headers lack, or declare differently
  name:
    rules: [headers-mismatch, source-at-fault]
    subject: '^()'
    options: ["{header.options}", "{need.switch}"]
    also:
      - when: [{fact: known.title, empty: true}, {fact: known.quoted_title, empty: false}]
        text: The messages point into the headers of {known.quoted_title}, so first check that its version is one that this source supports.
      - when: [{fact: log.old_compiler, empty: false}]
        text: The log shows GCC {log.old_compiler}, which is too old for much of today's code, so a newer compiler may be the cure.
      - when: [{fact: header.description, empty: false}]
        text: The build uses the header {header.description}.
      - when: [{fact: header.options, empty: false}]
        text: "{header.chosen_by} chose that installation."
      - when: [{fact: header.other, empty: false}, {fact: header.other_has_name, is: true}]
        text: The copy in {header.other} has that name.
        decides: true
      - when: [{fact: header.other, empty: false}, {fact: header.other_has_name, is: false}]
        text: Another copy is in {header.other}.
      - *asker
    fixes:
      - when: [{fact: header.other_has_name, is: true}]
        each: header.options
        option: "{subject}"
        set: {fact: subject.in_other_copy}
      - *switch-off
