@echo off
rem Runs the jar beside this file.
rem JAVA_HOME chooses the JDK, JAVA_OPTS adds options for it, and FULCRUM_GAMES lists the jars of further games.
setlocal DisableDelayedExpansion

set "FULCRUM_JAVA=java"
if defined JAVA_HOME set "FULCRUM_JAVA=%JAVA_HOME%\bin\java"
if not exist "%~dp0runtime\" goto chosen
rem The download that has its own Java opens the workbench on a double click.
set "FULCRUM_JAVA=%~dp0runtime\bin\java"
if not "%~1"=="" goto chosen
if not exist "%USERPROFILE%\Fulcrum\" mkdir "%USERPROFILE%\Fulcrum"
call "%~f0" serve --browser "%USERPROFILE%\Fulcrum" || pause
exit /b
:chosen
set "FULCRUM_PATH=%~dp0fulcrum.jar"
if defined FULCRUM_GAMES set "FULCRUM_PATH=%FULCRUM_PATH%;%FULCRUM_GAMES%"

set "FULCRUM_LOOPS=-XX:Tier3MinInvocationThreshold=4 -XX:Tier4MinInvocationThreshold=10"
set "FULCRUM_CALLERS=-XX:InlineSmallCode=800 -XX:FreqInlineSize=120 -XX:C1MaxInlineSize=10 -XX:MaxRecursiveInlineLevel=0"
set "FULCRUM_BUFFERS=-XX:-ResizeTLAB -XX:TLABSize=16k -XX:TLABWasteIncrement=0"

"%FULCRUM_JAVA%" -XX:+IgnoreUnrecognizedVMOptions %FULCRUM_LOOPS% %FULCRUM_CALLERS% %FULCRUM_BUFFERS% -XX:MaxRAMPercentage=70.0 %JAVA_OPTS% -cp "%FULCRUM_PATH%" fulcrum.cli.VersionCheck %*
set "FULCRUM_STATUS=%ERRORLEVEL%"
if "%FULCRUM_STATUS%"=="9009" exit /b 2
if not "%FULCRUM_STATUS%"=="1" exit /b %FULCRUM_STATUS%

rem Status 1 says that a target was missed, but a Java that cannot start gives it too.
"%FULCRUM_JAVA%" -XX:+IgnoreUnrecognizedVMOptions %JAVA_OPTS% -version >nul 2>&1 && exit /b 1
echo fulcrum: Java could not start. Check JAVA_HOME and JAVA_OPTS. 1>&2
exit /b 2
