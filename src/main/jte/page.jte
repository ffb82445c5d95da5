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
<main>
  @if(result.notes().size() > 2)
    <details class="note"><summary>${result.notes().size()} notes on the scenario</summary>
      @for(String note : result.notes())<p>${note}</p>@endfor
    </details>
  @else
    @for(String note : result.notes())<p class="note"><strong>Note.</strong> ${note}</p>@endfor
  @endif
  @for(Finding finding : result.findings())
    @if(!finding.folded())
      <article class="finding ${finding.severity()}">
        <p class="sentence"><span class="badge">${finding.severity().label()}</span> ${finding.sentence()}</p>
        @template.finding(finding, attachments)
      </article>
    @elseif(finding.severity().needsAction())
      <details class="finding ${finding.severity()}">
        <summary><span class="badge">${finding.severity().label()}</span> ${finding.headline()}</summary>
        <p>${finding.sentence()}</p>
        @template.finding(finding, attachments)
      </details>
    @else
      <details class="finding ${finding.severity()}">
        <summary><span class="badge">${finding.severity().label()}</span> ${finding.sentence()}</summary>
        @template.finding(finding, attachments)
      </details>
    @endif
  @endfor
  @for(Section section : result.sections())
    @if(section.folded())
      <details class="fold"><summary>${section.title()}</summary>
        @for(Block block : section.blocks())@template.block(block.shown(), section.title(), attachments)@endfor
      </details>
    @else
      <section>
        @if(!section.title().isEmpty())<h2>${section.title()}</h2>@endif
        @for(Block block : section.blocks())@template.block(block.shown(), section.title(), attachments)@endfor
      </section>
    @endif
  @endfor
  <details class="fold" id="provenance"><summary>How this was made</summary>
    <p>Made by Fulcrum ${Provenance.VERSION}. The main figures are in @template.download(result.data(), attachments)</p>
    @for(String footnote : Footnotes.of(result.provenance()))
      <p>${footnote}</p>
    @endfor
    @for(Provenance.Source source : result.provenance().sources())
      <h3>${source.name()}</h3>
      <pre tabindex="0">${source.text()}</pre>
    @endfor
  </details>
</main>
</body>
</html>
