# What GCC, GNU ld, Make, bash and glibc print in other languages. A log's lines are put back into English, so that every
# signature serves every language. The wordings are those of the tools' message catalogues, in current and earlier releases.
ptconf: 1

# Only a line that matches this is looked at: it has a letter outside ASCII, or a word of a language that can do without one.
foreign:
  - '[\xc3\xd0\xd1\xe3-\xed]|\xc2[\xab\xbb]|\xef\xbc'
  - ' (?:Fehler|Warnung|Keine|Datei|nicht|erreur|attention|introuvable|Aucun|Erreur|aviso|Errore?\b(?= \d)|Erro |fatal:|[Nn]o (?:se|es|existe|hay|nombra|tiene|encontrada) |referencia|impossibile|non |Permiso|Permesso|Sem )'

# These patterns are replaced first, so that the phrases need only one kind of quote mark.
punctuation:
  "'${a}'": '(?<!\S)«(?:\x20|\xc2\xa0)(?<a>.*?)(?:\x20|\xc2\xa0)»'
  "'": '`|"|«|»|„|“|”|‘|’|「|」'
  ": ": '：\x20?|(?:\x20|\xc2\xa0):(?:\x20|$)'
  ", ": '，'

# Each English phrase, with its translations. They are replaced in this order. %1 and %2 stand for any word or quoted text.
phrases:
  # The kinds of message
  ": internal compiler error: ":
    [": 编译器内部错误: ", ": 編譯器內部錯誤: ", ": コンパイラ内部エラー: ", ": внутренняя ошибка компилятора: ", ": interner Compiler-Fehler: ",
     ": erreur interne du compilateur: ", ": error interno del compilador: "]
  "fatal error: ":
    ["致命错误: ", "嚴重錯誤: ", "致命的エラー: ", "фатальная ошибка: ", "schwerwiegender Fehler: ", "erreur fatale: ", "error fatal: ",
     "erro fatal: ", "errore fatale: "]
  "error: ": ["错误: ", "錯誤: ", "エラー: ", "ошибка: ", "Fehler: ", "erreur: "]
  ": warning: ": [": 警告: ", ": предупреждение: ", ": Warnung: ", ": attention: ", ": avertissement: ", ": aviso: "]
  ": note: ": [": 附注: ", ": 附註: ", ": 備考: ", ": замечание: ", ": Anmerkung: ", ": nota: "]

  # The compiler
  "' undeclared (first use in this function)":
    ["'未声明(在此函数内第一次使用)", "' が宣言されていません", "' не описан (первое", "' nicht deklariert (erste", "' non déclaré (première",
     "' no se declaró aquí"]
  "' was not declared in this scope":
    ["'在此作用域中尚未声明", "' 在此作用欄位中尚未宣告", "' wurde in diesem Gültigkeitsbereich nicht definiert",
     "' wurde in diesem Gültigkeitsbereich nicht deklariert", "' n'a pas été déclaré dans cette portée", "' no se declaró en este ámbito"]
  "'%1' was not declared in this scope": ["нет декларации '%1' в этой области видимости"]
  "' has not been declared": ["'未声明", "' не был декларирован", "' wurde nicht deklariert", "' n'a pas été déclaré", "' no se ha declarado"]
  "' in namespace '%1' does not name a type":
    ["'不是命名空间'%1'中的一个类型名", "' 在命名空間 '%1' 中沒有命名一個類型", "' в пространстве имен '%1' не именует тип",
     "' in Namensbereich '%1' bezeichnet keinen Typ", "' dans l'espace de noms '%1' ne nomme pas un type",
     "' en el espacio de nombres '%1' no nombra un tipo"]
  "' does not name a type":
    ["'不是一个类型名", "' 沒有命名一個類型", "' не является именем типа", "' bezeichnet keinen Typ", "' ne nomme pas un type", "' no nombra a un tipo"]
  "' is not a member of '%1'":
    ["'不是'%1'的成员", "' 不是 '%1' 的成員", "' не является элементом '%1'", "' ist kein Element von '%1'", "' n'est pas un membre de '%1'",
     "' no es un miembro de '%1'"]
  " has no member named '%1'":
    ["没有名为'%1'的成员", " 沒具名為 '%1' 的成員", " は '%1' という名前のメンバを持っていません", " не содержит элемента с именем '%1'",
     " hat kein Element namens '%1'", " n'a pas de membre nommé '%1'", " no tiene un miembro llamado '%1'"]
  "no matching function for call to '%1'":
    ["对'%1'的调用没有匹配的函数", "對 '%1' 的呼叫沒有匹配的函式", "'%1' の呼び出しに適合する関数がありません", "нет соответствующей функции для вызова '%1'",
     "keine passende Funktion für Aufruf von '%1'", "pas de fonction correspondant à l'appel '%1'",
     "pas de fonction concordante pour l'appel à '%1'", "no hay una función coincidente para la llamada a '%1'"]
  "too few arguments to function":
    ["слишком мало аргументов для функции", "zu wenige Argumente für Funktion", "trop peu d'arguments pour la fonction",
     "faltan argumentos para la función"]
  "too many arguments to function":
    ["слишком много аргументов для функции", "zu viele Argumente für Funktion", "trop d'arguments pour la fonction",
     "demasiados argumentos para la función"]
  "unknown type name '%1'":
    ["未知的类型名'%1'", "不明な型名 '%1' です", "неизвестное имя типа '%1'", "unbekannter Typname: '%1'", "nom de type '%1' inconnu",
     "nombre de tipo '%1' desconocido"]
  "implicit declaration of function '%1'":
    ["隐式声明函数'%1'", "隱含宣告函式 '%1'", "関数 '%1' の暗黙的な宣言です", "неявная декларация функции '%1'", "Implizite Deklaration der Funktion '%1'",
     "déclaration implicite de la fonction '%1'", "declaración implícita de la función '%1'"]
  "redefinition of '%1'":
    ["'%1'重定义", "'%1' 重定義", "'%1' が再定義されています", "повторное определение '%1'", "Redefinition von '%1'", "redéfinition de '%1'",
     "redefinición de '%1'"]
  "invalid conversion from '%1' to '%2'": ["ungültige Umwandlung von '%1' in '%2'", "conversion invalide de '%1' vers '%2'"]
  "cannot convert '%1' to '%2'": ["不能将'%1'转换为'%2'", "'%1' kann nicht nach '%2' umgewandelt werden", "ne peut convertir '%1' en '%2'"]
  "wrong number of template arguments":
    ["模板参数数目不对", "неправильное число аргументов шаблона", "falsche Anzahl der Templateargumente",
     "nombre erroné d'arguments du patron", "número erróneo de argumentos de plantilla"]
  "(0, should be 1)":
    ["(不应是 0 个而应是 1 个)", "(0, а должно быть 1)", "(0, sollte 1 sein)", "(0, devrait être 1)", "(0, debe ser 1)"]
  "template argument %1 is invalid":
    ["模板第 %1 个参数无效", "некорректный аргумент шаблона %1", "Templateargument %1 ist ungültig", "l'argument %1 du patron est invalide",
     "el argumento de plantilla %1 es no válido"]
  "invalid use of incomplete type '%1'":
    ["对不完全的类型'%1'的非法使用", "некорректное использование неполного типа '%1'", "falsche Verwendung des unvollständigen Typs '%1'",
     "utilisation invalide du type incomplet '%1'", "uso no válido del tipo incompleto '%1'"]
  "use of deleted function '%1'":
    ["使用了被删除的函数'%1'", "использование удаленной функции '%1'", "gelöschte Funktion '%1' wird verwendet",
     "utilisation de la fonction supprimée '%1'", "se usó la función borrada '%1'"]
  "conflicting types for '%1'":
    ["与'%1'类型冲突", "несовместимые типы для '%1'", "In Konflikt stehende Typen für '%1'", "types conflictuels pour '%1'",
     "tipos en conflicto para '%1'"]
  "call of overloaded '%1' is ambiguous":
    ["调用重载的'%1'有歧义", "вызов перегруженной функции '%1' неоднозначен", "Aufruf des überladenen '%1' ist nicht eindeutig",
     "appel ambigu à la surcharge '%1'", "la llamada del '%1' sobrecargado es ambigua"]
  "reference to '%1' is ambiguous":
    ["对'%1'的引用有歧义", "ссылка на '%1' противоречива", "Referenz auf '%1' ist mehrdeutig", "la référence à '%1' est ambiguë",
     "la referencia a '%1' es ambigua"]
  "expected primary-expression":
    ["需要元表达式", "ожидалось primary-expression", "übergeordneter Ausdruck erwartet", "expression primaire attendue",
     "se esperaba una expresión primaria"]
  "incompatible type for argument %2 of '%1'": ["'%1'的第 %2 个实参类型不兼容"]
  "all warnings being treated as errors":
    ["所有的警告都被当作是错误", "все предупреждения считаются ошибками", "Alle Warnungen werden als Fehler behandelt",
     "tous les avertissements sont traités comme des erreurs", "todos los avisos se tratan como errores"]
  "cannot execute '%1': ": ["'%1' kann nicht ausgeführt werden: ", "ne peut exécuter '%1': "]
  "static assertion failed":
    ["静态断言失败", "неудача static assertion", "statische Erklärung gescheitert", "l'assertion statique a échoué", "falló la aserción estática"]
  "unrecognized command-line option '%1'":
    ["无法识别的命令行选项'%1'", "nicht erkannte Kommandozeilenoption '%1'", "unbekannte Kommandozeilenoption '%1'",
     "option '%1' non reconnue sur la ligne de commande"]
  "target specific option mismatch":
    ["目标相关的选项不匹配", "ターゲット指定のオプションが合っていません", "несовпадение ключей, специфических для целевой платформы",
     "Fehlzuordnung zielspezifischer Optionen", "option spécifique à la cible incohérente", "no coincide la opción específica del objetivo"]
  "%1 signal terminated program %2":
    ["Signal %1 hat Programm %2 beendet", "le signal %1 a terminé le programme %2", "la señal %1 terminó el programa %2"]

  # The linker
  "undefined reference to `%1'":
    ["对'%1'未定义的引用", "未定義參考到'%1'", "'%1' に対する定義されていない参照です", "неопределённая ссылка на '%1'", "Nicht definierter Verweis auf '%1'",
     "undefinierter Verweis auf '%1'", "référence indéfinie vers '%1'", "referencia a '%1' sin definir", "riferimento non definito a '%1'",
     "referência não definida para '%1'", "referência indefinida para '%1'"]
  "multiple definition of `%1'":
    ["'%1'被多次定义", "'%1' が重複して定義されています", "définitions multiples de '%1'", "definiciones múltiples de '%1'", "múltiplas definições de '%1'"]
  "skipping incompatible %1 when searching for %2":
    ["当搜索用于 %1 时跳过不兼容的 %2", "當搜尋用於 %1 時跳過不相容的 %2", "互換性のないを %1 スキップしました (%2 を探索している時)",
     "пропускается несовместимый %1 при поиске %2", "%1 ignoré car incompatible lors de la recherche de %2",
     "se salta el %1 incompatible mientras se busca %2", "saltato %1 incompatibile durante la ricerca di %2",
     "pulando %1 incompatível ao pesquisar para %2"]
  "ld: cannot find %1":
    ["ld: 找不到 %1", "ld: %1 が見つかりません", "ld: невозможно найти %1", "ld: %1 kann nicht gefunden werden", "ld: ne peut pas trouver %1",
     "ld: ne peut trouver %1", "ld: no se puede encontrar %1", "ld: impossibile trovare %1", "ld: não foi possível localizar %1"]

  # Make and the shell
  "No rule to make target '%1', needed by '%2'":
    ["没有规则可制作目标'%1', 由'%2'", "没有规则可以创建'%2'需要的目标'%1'", "沒有規則可製作目標'%1', 由'%2'", "'%2' に必要なターゲット '%1' を make するルールがありません",
     "'%2'에서 필요한 '%1' 타겟을 만들 규칙이 없습니다", "Нет правила для сборки цели '%1', требуемой для '%2'",
     "Aucune règle pour fabriquer la cible '%1', nécessaire pour '%2'", "Pas de règle pour fabriquer la cible '%1', nécessaire pour '%2'",
     "No hay ninguna regla para construir el objetivo '%1', necesario para '%2'",
     "Nessuna regola per generare l'obiettivo '%1', necessario per '%2'", "Sem regra para processar o alvo '%1', necessário por '%2'"]
  # Make's German has a line break here.
  "No rule to make target '%1', needed by another": ["Keine Regel vorhanden, um das Ziel '%1',"]
  "No rule to make target '%1'.  ":
    ["没有规则可制作目标'%1'。", "没有规则可以创建目标'%1'。", "沒有規則可製作目標'%1'。", "ターゲット '%1' を make するルールがありません.",
     "타겟 '%1'을(를) 만들 규칙이 없습니다.", "Нет правила для сборки цели '%1'.", "Keine Regel, um '%1' zu erstellen.",
     "Aucune règle pour fabriquer la cible '%1'.", "No hay ninguna regla para construir el objetivo '%1'.",
     "Nessuna regola per generare l'obiettivo '%1'.", "Sem regra para processar o alvo '%1'."]
  "No targets specified and no makefile found":
    ["没有指明目标并且找不到 makefile", "沒有指明目標並且找不到 makefile", "ターゲットが指定されておらず, makefile も見つかりません", "타겟이 지정되지 않았고 메이크파일이 없습니다",
     "Не заданы цели и не найден make-файл", "Es wurden keine Ziele angegeben und keine", "Pas de cible spécifiée et aucun makefile",
     "No se especificó ningún objetivo y no se encontró ningún makefile", "Nessun obiettivo specificato e nessun makefile trovato",
     "Nenhum alvo indicado e nenhum arquivo make encontrado"]
  "*** missing separator":
    ["*** 缺失分隔符", "*** 遗漏分隔符", "*** 缺少分隔符", "*** 分離記号を欠いています", "*** 분리 기호가 빠졌음", "*** пропущен разделитель",
     "*** Fehlender Trenner", "*** séparateur manquant", "*** falta un separador", "*** faltando o separador"]
  "*** target pattern contains no '%'":
    ["*** 目标模式不含有'%'", "*** 目標模式不含有'%'", "*** ターゲットパターンが '%' を含んでいません", "*** 타겟 패턴에 '%'가 없습니다",
     "*** образец цели не содержит '%'", "*** Ziel-Muster enthält kein '%'", "*** le motif de cible ne contient pas '%'",
     "*** el patrón de objetivo no contiene '%'", "*** padrão para o alvo não contém '%'"]
  " Stop.": [" 停止。", " 中止.", " 멈춤.", " Останов.", " Schluss.", " Arrêt.", " Alto.", " Arresto.", " Pare."]
  "] Error ": ["] 错误 ", "] 錯誤 ", "] エラー ", "] 오류 ", "] Ошибка ", "] Fehler ", "] Erreur ", "] Errore ", "] Erro "]
  "command not found":
    ["未找到命令", "命令未找到", "指令找不到", "コマンドが見つかりません", "명령어를 찾을 수 없음", "команда не найдена", "Kommando nicht gefunden.",
     "Kommando nicht gefunden", "Befehl nicht gefunden", "commande introuvable", "orden no encontrada", "comando non trovato",
     "comando não encontrado"]
  ": line %1: ":
    [": 行 %1: ", ": 第 %1 行: ", ": строка %1: ", ": Zeile %1: ", ": ligne %1: ", ": línea %1: ", ": linha %1: ", ": riga %1: "]

  # The C library
  "cannot open shared object file":
    ["无法打开共享对象文件", "無法開啟共用物件", "共有オブジェクトファイルを開けません", "동적 오브젝트 파일을 열 수 없습니다",
     "невозможно открыть разделяемый объектный файл", "Kann die Shared-Object-Datei nicht öffnen",
     "Ne peut ouvrir le fichier d'objet partagé", "no se puede abrir el fichero del objeto compartido",
     "impossibile aprire il file oggetto condiviso", "não é possível abrir arquivo compartilhado"]
  "No such file or directory":
    ["没有那个文件或目录", "沒有此一檔案或目錄", "そのようなファイルやディレクトリはありません", "그런 파일이나 디렉터리가 없습니다", "Нет такого файла или каталога",
     "Datei oder Verzeichnis nicht gefunden", "Aucun fichier ou dossier de ce type", "Aucun fichier ou dossier de ce nom",
     "No existe el fichero o el directorio", "No existe el archivo o el directorio", "File o directory non esistente",
     "Arquivo ou diretório inexistente", "Arquivo ou diretório não encontrado", "Nie ma takiego pliku ani katalogu"]
  "Permission denied":
    ["权限不够", "拒絕不符權限的操作", "許可がありません", "허가 거부", "Отказано в доступе", "Keine Berechtigung", "Permission non accordée",
     "Permiso denegado", "Permesso negato", "Permissão negada"]
  "No space left on device":
    ["设备上没有空间", "裝置上已無多餘空間", "デバイスに空き領域がありません", "장치에 남은 공간이 없음", "На устройстве не осталось свободного места",
     "Auf dem Gerät ist kein Speicherplatz mehr verfügbar", "Aucun espace disponible sur le périphérique",
     "No queda espacio en el dispositivo", "Não há espaço disponível no dispositivo"]
  "virtual memory exhausted": ["虚拟内存耗尽", "virtueller Speicher erschöpft", "mémoire virtuelle épuisée"]
  "error: Killed ":
    ["error: 已杀死 ", "error: 強制結束 ", "error: 強制終了 ", "error: 죽었음 ", "error: Убито ", "error: Getötet ", "error: Processus arrêté ",
     "error: Terminado (killed) ", "error: Ucciso ", "error: Morto "]
  "Illegal instruction":
    ["非法指令", "無效指令", "명령어가 잘못됨", "Недопустимая инструкция", "Ungültiger Maschinenbefehl", "Instruction non permise",
     "Instrucción ilegal", "Istruzione non consentita", "Instrução ilegal"]
