@import fulcrum.report.Footnotes
@import fulcrum.report.folder.Attachments
@import fulcrum.result.*
@param Result result
@param Attachments attachments
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${result.title()} · Fulcrum</title>
@template.style()
</head>
<body>
<header>
  <p class="brand">Fulcrum</p>
  <h1>${result.title()}</h1>
  <p class="lead">${result.lead()}</p>
  <p class="method">${result.provenance().method()}</p>
</header>
<nav aria-label="Contents">
  @if(!result.findings().isEmpty())<a href="#findings">Findings</a>@endif
  @for(int i = 0; i < result.sections().size(); i++)
    @if(!result.sections().get(i).title().isEmpty())
      <a href="#section-${i + 1}">${result.sections().get(i).title()}</a>
    @endif
  @endfor
  <a href="#provenance">How this was made</a>
</nav>
<main>
  @for(String note : result.notes())
    <p class="note"><strong>Note.</strong> ${note}</p>
  @endfor
  @if(!result.findings().isEmpty())
    <section id="findings">
      <h2>Findings</h2>
      @for(Finding finding : result.findings())
        <article class="finding ${finding.severity()}">
          <p><span class="badge">${finding.severity().label()}</span> ${finding.sentence()}</p>
          @for(Block block : finding.evidence())
            @template.block(block.shown(), "", attachments)
          @endfor
        </article>
      @endfor
    </section>
  @endif
  @for(int i = 0; i < result.sections().size(); i++)
    !{Section section = result.sections().get(i);}
    <section id="section-${i + 1}">
      @if(!section.title().isEmpty())<h2>${section.title()}</h2>@endif
      @for(Block block : section.blocks())
        @template.block(block.shown(), section.title(), attachments)
      @endfor
    </section>
  @endfor
  <section id="provenance">
    <h2>How this was made</h2>
    <p>Made by Fulcrum ${Provenance.VERSION}. The main figures are in @template.download(result.data(), attachments)</p>
    @for(String footnote : Footnotes.of(result.provenance()))
      <p>${footnote}</p>
    @endfor
    @for(Provenance.Source source : result.provenance().sources())
      <h3>${source.name()}</h3>
      <pre tabindex="0">${source.text()}</pre>
    @endfor
  </section>
</main>
</body>
</html>
