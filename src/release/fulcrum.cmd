@echo off
rem Runs the jar beside this file.
rem JAVA_HOME chooses the JDK, JAVA_OPTS adds options for it, and FULCRUM_GAMES lists the jars of further games.
setlocal DisableDelayedExpansion

set "FULCRUM_JAVA=java"
if defined JAVA_HOME set "FULCRUM_JAVA=%JAVA_HOME%\bin\java"
set "FULCRUM_PATH=%~dp0fulcrum.jar"
if defined FULCRUM_GAMES set "FULCRUM_PATH=%FULCRUM_PATH%;%FULCRUM_GAMES%"

"%FULCRUM_JAVA%" -XX:MaxRAMPercentage=70 %JAVA_OPTS% -cp "%FULCRUM_PATH%" fulcrum.cli.Main %*
exit /b %ERRORLEVEL%
