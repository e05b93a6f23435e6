extends: windows-cpu-v2.6.0
description: Windows x64 with MSVC, for Debug programs, which cannot use a Release SDK
build: {type: Debug}
