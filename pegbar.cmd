@echo off
rem Runs Pegbar from this checkout, building it first if the sources have changed.
setlocal
set "root=%~dp0"
set "root=%root:~0,-1%"
set "app=%root%\cli\target\app"

set "jdk="
call :consider "%JAVA_HOME%"
for /d %%d in ("%ProgramFiles%\Eclipse Adoptium\*" "%ProgramFiles%\Java\*" "%ProgramFiles%\Microsoft\jdk*" "%USERPROFILE%\.jdks\*") do call :consider "%%~d"
for %%j in (javac.exe) do if not "%%~$PATH:j"=="" call :consider "%%~dp$PATH:j.."
if not defined jdk (
    echo pegbar: needs a JDK 25. Install one with: winget install EclipseAdoptium.Temurin.25.JDK 1>&2
    exit /b 1
)
set "JAVA_HOME=%jdk%"

if not exist "%app%\built" goto build
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath ($env:app + '\built')).LastWriteTime; Set-Location -LiteralPath $env:root; exit [int][bool](@(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main, examples | Get-ChildItem -Recurse) | Where-Object LastWriteTime -gt $built | Select-Object -First 1)"
if not errorlevel 1 goto run

:build
where mvn >nul 2>nul
if errorlevel 1 (
    echo pegbar: needs Maven 3.8 or later to build itself. Install it and put mvn on the PATH. 1>&2
    exit /b 1
)
if exist "%app%" rmdir /s /q "%app%"
if not exist "%root%\target" mkdir "%root%\target"
pushd "%root%"
call mvn -B -q -Dmaven.test.skip -Papp -pl cli -am package >target\build.log 2>&1
if not errorlevel 1 "%jdk%\bin\java" -cp "%app%\pegbar.jar" org.pegbar.cli.start.QuickStart "%app%" >>target\build.log 2>&1
set "status=%errorlevel%"
popd
if not "%status%"=="0" (
    echo pegbar: the build failed; the log is "%root%\target\build.log" 1>&2
    exit /b 1
)
>"%app%\built" echo %jdk%

:run
set "options=java"
if "%~2"=="" set "options=studio"
for %%w in (info spacing convert help completion --help --version) do if "%~1"=="%%w" set "options=brief"
if "%~1"=="render" set "options=render"
set "cache=%options%"
if "%~1"=="fill" set "options=fill" & set "cache=brief"
if "%~1"=="colorize" set "options=render" & set "cache=java"
"%jdk%\bin\java" "@%app%\%options%.args" "-XX:AOTCache=%app%\%cache%.aot" "-XX:CompilerDirectivesFile=%app%\compiler.json" "-Dorg.sqlite.lib.path=%app%\native" "-DZstdNativePath=%app%\native\zstd-jni.dll" "-Dpegbar.home=%root%" %PEGBAR_JAVA_OPTIONS% -jar "%app%\pegbar.jar" %*
exit /b %errorlevel%

:consider
if defined jdk exit /b
if not exist "%~1\bin\javac.exe" exit /b
findstr /b /r "JAVA_VERSION=.25" "%~1\release" >nul 2>nul && set "jdk=%~f1"
exit /b
