@echo off
rem Runs the jar beside this file.
rem JAVA_HOME chooses the JDK, JAVA_OPTS adds options for it, and FULCRUM_GAMES lists the jars of further games.
setlocal DisableDelayedExpansion

set "FULCRUM_JAVA=java"
if defined JAVA_HOME set "FULCRUM_JAVA=%JAVA_HOME%\bin\java"
set "FULCRUM_PATH=%~dp0fulcrum.jar"
if defined FULCRUM_GAMES set "FULCRUM_PATH=%FULCRUM_PATH%;%FULCRUM_GAMES%"

set "FULCRUM_LOOPS=-XX:Tier3MinInvocationThreshold=4 -XX:Tier4MinInvocationThreshold=10"
set "FULCRUM_CALLERS=-XX:InlineSmallCode=800 -XX:MaxRecursiveInlineLevel=0"

"%FULCRUM_JAVA%" %FULCRUM_LOOPS% %FULCRUM_CALLERS% -XX:MaxRAMPercentage=70 %JAVA_OPTS% -cp "%FULCRUM_PATH%" fulcrum.cli.Main %*
exit /b %ERRORLEVEL%
