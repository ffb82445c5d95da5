@import fulcrum.report.ChartTables
@import fulcrum.report.folder.Attachments
@import fulcrum.result.*
@param Block block
@param String heading
@param Attachments attachments
@if(block instanceof Block.Paragraph paragraph)
  <p>${paragraph.text()}</p>
@elseif(block instanceof Block.Listing listing)
  <pre tabindex="0">${String.join("\n", listing.lines())}</pre>
@elseif(block instanceof ResultTable table)
  @template.table(table, heading)
  <p class="data">@template.download(table, attachments)</p>
@elseif(block instanceof Chart chart)
  <figure>
    <img alt="${chart.alt()}" src="${attachments.embeddedPng(chart)}">
    <details>
      <summary>The numbers</summary>
      @for(ResultTable panel : ChartTables.of(chart))
        @template.table(panel, heading)
      @endfor
      <p class="data">@template.download(chart, attachments)</p>
    </details>
  </figure>
@endif
