@echo off
rem Builds an installer and a portable archive, each with its own Java runtime, in target\packages.
setlocal
cd /d "%~dp0.."
call pegbar.cmd --version || exit /b 1
set /p jdk=<cli\target\app\built
"%jdk%\bin\java" -cp cli\target\app\pegbar.jar org.pegbar.cli.install.Installer .
